<?php

declare(strict_types=1);

namespace OpenCL\Web\View;

use OpenCL\Machine;
use OpenCL\Severity;
use OpenCL\Web\Assets;
use OpenCL\Web\AssignedCards;
use OpenCL\Web\Html;
use OpenCL\Web\PageRoute;
use OpenCL\Web\Severities;

/** The document around a view. */
final class Layout
{
    private readonly float $requestedAt;

    /**
     * @param list<string> $views those that this dashboard has
     * @param string $server the name of the server that is shown, or empty for the dashboard's own machine
     */
    public function __construct(
        private readonly string $view,
        private readonly array $views,
        private readonly string $server = '',
    ) {
        $this->requestedAt = microtime(true);
    }

    /** @param Machine|null $machine null for a view of other hosts */
    public function around(Page $page, ?Machine $machine): string
    {
        $host = $machine === null ? 'All hosts' : $machine->host ?? 'Unnamed host';
        $freshness = new Freshness($machine, $page);
        // A view of one card or of other hosts puts its own verdict into its title.
        $cards = $machine === null || $this->view === 'device' ? [] : (new AssignedCards($machine))->shown;
        $verdict = implode(', ', Severities::summary($cards));
        $title = Parts::dotted($freshness->mark(), $verdict, $page->title, $machine === null ? null : $host);
        $scripts = [
            Html::tag('script')->with(['src' => Assets::address('uplot.js'), 'defer' => true]),
            Html::tag('script')->with(['src' => Assets::address('dashboard.js'), 'type' => 'module']),
        ];
        $main = Html::tag('main', $page->content)->with(['id' => 'main', ...$freshness->ofView($this->requestedAt)]);
        return self::document($title, $scripts, [
            Html::tag('a.skip', 'Skip to the content')->with(['href' => '#main']),
            Html::tag(
                'header.top',
                $this->link($this->views[0] ?? 'cards', self::logo(), Html::tag('span', $host))
                    ->with(['class' => 'brand']),
                $this->navigation($machine),
                $freshness->label(),
                Html::tag('button.theme.scripted')->with(['type' => 'button', 'aria-label' => 'Switch light and dark']),
                Html::tag('p.notice', $page->notice ?? $machine?->notice())->with(['id' => 'notice']),
                $freshness->warning(),
            ),
            $this->server === '' ? $main : $main->carrying('server', $this->server),
        ]);
    }

    public static function bare(Page $page): string
    {
        return self::document($page->title, [], [Html::tag('main', $page->content)]);
    }

    /**
     * @param list<Html> $scripts
     * @param list<Html> $body
     */
    private static function document(string $title, array $scripts, array $body): string
    {
        $head = Html::tag(
            'head',
            Html::tag('meta')->with(['charset' => 'utf-8']),
            Html::tag('meta')->with(['name' => 'viewport', 'content' => 'width=device-width, initial-scale=1']),
            Html::tag('title', $title),
            Html::tag('link')->with(['rel' => 'icon', 'href' => Assets::address('icon.svg')]),
            Html::tag('script')->with(['src' => Assets::address('theme.js')]),
            Html::tag('link')->with(['rel' => 'stylesheet', 'href' => Assets::address('dashboard.css')]),
            $scripts,
        );
        $html = Html::tag('html', $head, Html::tag('body', $body))->with(['lang' => 'en']);
        return "<!DOCTYPE html>\n{$html->markup()}\n";
    }

    private static function logo(): Html
    {
        return Html::tag('img')->with(['src' => Assets::address('icon.svg'), 'alt' => '', 'width' => 22]);
    }

    private function link(string $view, Html|string|null ...$children): Html
    {
        $server = in_array($view, PageRoute::MACHINE_VIEWS, true) ? $this->server : '';
        return Html::link(['server' => $server, 'view' => $view], ...$children);
    }

    private function navigation(?Machine $machine): Html
    {
        $findings = $machine?->findings() ?? [];
        $count = Html::tag('span.count', (string) count($findings))
            ->with(['data-tone' => Severity::worst($findings)?->value]);
        $current = $this->view === 'device' ? 'cards' : $this->view;
        $links = [];
        foreach (array_diff($this->views, ['device']) as $view) {
            $badge = $view === 'findings' && $findings !== [] ? $count : null;
            $links[] = $this->link($view, ucfirst($view), ' ', $badge)
                ->with(['aria-current' => $view === $current ? 'page' : null]);
        }
        return Html::tag('nav', $links)->with(['id' => 'views', 'aria-label' => 'Views']);
    }
}
