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
use OpenCL\Web\View\UsageView;

/** The pages. */
final class PageRoute implements Route
{
    private const MACHINE_VIEWS = ['cards', 'device', 'processes', 'compare', 'findings'];
    private const FLEET_VIEWS = ['fleet', 'history', 'usage'];

    public function __construct(private readonly ?Settings $prometheus)
    {
    }

    public function answer(Query $query, \Closure $machine): Response
    {
        $view = $query->choice('view', [...self::MACHINE_VIEWS, ...self::FLEET_VIEWS]);
        $layout = new Layout($view, [...self::MACHINE_VIEWS, ...($this->prometheus ? self::FLEET_VIEWS : [])]);
        // The other views neither wait for this machine's cards nor carry its label.
        $shown = in_array($view, self::MACHINE_VIEWS, true) ? $machine()->snapshot() : null;
        try {
            $page = $shown === null ? $this->fleetPage($view, $query) : $this->machinePage($view, $shown, $query);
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
        $hasHistory = $this->prometheus !== null && $machine->notice() === null;
        return match ($view) {
            'device' => DeviceView::page($machine, $query, $hasHistory),
            'processes' => ProcessesView::page($machine, $query),
            'compare' => CompareView::page($machine, $query),
            'findings' => FindingsView::page($machine),
            default => CardsView::page($machine),
        };
    }

    private function fleetPage(string $view, Query $query): Page
    {
        return match ($view) {
            'history' => HistoryView::page($query, $this->prometheus),
            'usage' => UsageView::page($query, $this->prometheus),
            default => FleetView::page($query, $this->prometheus),
        };
    }
}
