<?php

declare(strict_types=1);

namespace OpenCL\Web;

use OpenCL\Machine;
use OpenCL\Prometheus\Settings;
use OpenCL\Web\View\CardsView;
use OpenCL\Web\View\CompareView;
use OpenCL\Web\View\DeviceView;
use OpenCL\Web\View\FindingsView;
use OpenCL\Web\View\FleetView;
use OpenCL\Web\View\HistoryView;
use OpenCL\Web\View\Layout;
use OpenCL\Web\View\Page;
use OpenCL\Web\View\ProcessesView;
use OpenCL\Web\View\ServersView;
use OpenCL\Web\View\UsageView;
use OpenCL\Web\View\WidgetView;

/** The pages, and the widgets' updates. */
final class PageRoute implements Route
{
    public const MACHINE_VIEWS = ['cards', 'device', 'processes', 'compare', 'findings'];
    private const FLEET_VIEWS = ['fleet', 'history', 'usage'];

    /** @param array<Machine> $servers */
    public function __construct(
        private readonly bool $hasMachine,
        private readonly array $servers,
        private readonly ?Settings $prometheus,
    ) {
    }

    public function answer(Query $query, \Closure $machine): Response
    {
        if ($query->has('widget')) {
            $kind = $query->choice('widget', WidgetView::KINDS);
            return Response::html(WidgetView::of($machine(), $kind, $query->text('id'))->markup());
        }
        $server = $query->text('server');
        $views = [
            ...($this->hasMachine || $server !== '' ? self::MACHINE_VIEWS : []),
            ...($this->servers === [] ? [] : ['servers']),
            ...($this->prometheus === null ? [] : self::FLEET_VIEWS),
        ];
        // A view that is not set up says what it needs.
        $view = $query->choice('view', array_values(array_unique([...$views, 'cards', ...self::FLEET_VIEWS])));
        $layout = new Layout($view, $views, $server);
        // The other views neither wait for this machine's cards nor carry its label.
        $shown = in_array($view, self::MACHINE_VIEWS, true) ? $machine()->snapshot() : null;
        try {
            $page = $shown === null ? $this->hostsPage($view, $query) : $this->machinePage($view, $shown, $query);
        } catch (HttpError $error) {
            $page = Page::ofError($error);
        }
        return Response::html($layout->around($page, $shown), $page->httpStatus)->with($page->headers);
    }

    public function refusal(HttpError $error): Response
    {
        return Response::html(Layout::bare(Page::ofError($error)), $error->getCode());
    }

    private function machinePage(string $view, Machine $machine, Query $query): Page
    {
        $hasHistory = $this->prometheus !== null && $machine->notice() === null && $machine->url === null;
        return match ($view) {
            'device' => DeviceView::page($machine, $query, $hasHistory),
            'processes' => ProcessesView::page($machine, $query),
            'compare' => CompareView::page($machine, $query),
            'findings' => FindingsView::page($machine),
            default => CardsView::page($machine),
        };
    }

    private function hostsPage(string $view, Query $query): Page
    {
        return match ($view) {
            'servers' => ServersView::page($this->servers),
            'history' => HistoryView::page($query, $this->prometheus),
            'usage' => UsageView::page($query, $this->prometheus),
            default => FleetView::page($query, $this->prometheus),
        };
    }
}
