<?php

declare(strict_types=1);

namespace OpenCL\Web;

/** The order of a table's rows, which a request gives as "sort" and "order". */
final class Sorting
{
    private function __construct(public readonly string $column, public readonly bool $descending)
    {
    }

    /**
     * Text runs from A to Z unless the request says otherwise, and numbers from the highest.
     *
     * @param non-empty-list<string> $textColumns the first is the default
     * @param list<string> $numberColumns
     */
    public static function from(Query $query, array $textColumns, array $numberColumns): self
    {
        $column = $query->choice('sort', [...$textColumns, ...$numberColumns]);
        $order = $query->choice('order', in_array($column, $textColumns, true) ? ['asc', 'desc'] : ['desc', 'asc']);
        return new self($column, $order === 'desc');
    }

    /**
     * Rows that lack the value come last in either order.
     *
     * @template T
     * @param list<T> $rows
     * @param callable(T, string): mixed $value gives a row's value in a column
     * @return list<T>
     */
    public function sort(array $rows, callable $value): array
    {
        usort($rows, function ($first, $second) use ($value): int {
            [$a, $b] = [$value($first, $this->column), $value($second, $this->column)];
            if ($a === null || $b === null) {
                return ($a === null) <=> ($b === null);
            }
            $order = is_string($a) && is_string($b) ? strnatcasecmp($a, $b) : $a <=> $b;
            return $this->descending ? -$order : $order;
        });
        return $rows;
    }

    /**
     * A column's heading, which links to the table sorted by it, or to the reverse order if it already is.
     *
     * @param array<string, string> $parameters the rest of the view's address
     */
    public function heading(string $column, string $label, array $parameters): Html
    {
        $isSorted = $column === $this->column;
        $order = $isSorted ? ($this->descending ? 'asc' : 'desc') : '';
        $link = Html::link([...$parameters, 'sort' => $column, 'order' => $order], $label);
        return Html::tag('th', $link->with(['data-follows-form' => true]))
            ->with(['aria-sort' => $isSorted ? ($this->descending ? 'descending' : 'ascending') : null]);
    }
}
