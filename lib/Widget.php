<?php

declare(strict_types=1);

namespace OpenCL;

use OpenCL\Web\Assets;
use OpenCL\Web\Html;
use OpenCL\Web\View\WidgetView;

/**
 * Pieces of the dashboard, as HTML for an application's own page.
 *
 * With $url, the address at which the application serves a Dashboard for the same machine, a widget links to it, takes
 * its styles from it and stays current. Without, it carries its styles and stays as it was rendered. $nonce is for a
 * Content-Security-Policy that asks for one. $theme is "light" or "dark", and otherwise the system decides.
 */
final class Widget
{
    /** A tile for each card. */
    public static function cards(
        Machine $machine,
        ?string $url = null,
        ?string $nonce = null,
        ?string $theme = null,
    ): string {
        return self::markup($machine, ['widget' => 'cards'], $url, $nonce, $theme);
    }

    /** The tile of the card with this id. */
    public static function card(
        Machine $machine,
        string $id,
        ?string $url = null,
        ?string $nonce = null,
        ?string $theme = null,
    ): string {
        return self::markup($machine, ['widget' => 'card', 'id' => $id], $url, $nonce, $theme);
    }

    /** The verdict of Machine::health(), in one line. */
    public static function health(
        Machine $machine,
        ?string $url = null,
        ?string $nonce = null,
        ?string $theme = null,
    ): string {
        return self::markup($machine, ['widget' => 'health'], $url, $nonce, $theme);
    }

    /** @param array{widget: 'cards'|'card'|'health', id?: string} $query what asks the dashboard for it again */
    private static function markup(Machine $machine, array $query, ?string $url, ?string $nonce, ?string $theme): string
    {
        $theme = $theme === null ? null : strtolower(trim($theme));
        if (!in_array($theme, [null, 'light', 'dark'], true)) {
            throw new \ValueError("The theme must be \"light\" or \"dark\", not \"$theme\"");
        }
        $base = $url === null ? null : trim($url) . (str_contains($url, '?') ? '&' : '?');
        $sheet = $base === null
            ? Assets::inline('widget.css')
            : Html::tag('link')->with(['rel' => 'stylesheet', 'href' => Assets::address('widget.css', $base)]);
        // A shadow root keeps the styles of the page and of the widget apart, and needs no script.
        $root = Html::tag(
            'template',
            $sheet->with(['nonce' => $nonce]),
            WidgetView::orFailure($machine, $query['widget'], $query['id'] ?? '')->linkedTo($base),
        )->with(['shadowrootmode' => 'open']);
        $script = $base === null ? null : Html::tag('script')
            ->with(['type' => 'module', 'src' => Assets::address('widget.js', $base), 'nonce' => $nonce]);
        return Html::tag('opencl-widget', $root, $script)->with([
            'data-base' => $base,
            'data-query' => http_build_query($query, '', '&'),
            'data-theme' => $theme,
        ])->markup();
    }
}
