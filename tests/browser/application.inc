<?php

// An application with a login, the dashboard at /admin/gpus, and widgets on pages whose own styles are hostile.

declare(strict_types=1);

use OpenCL\Machine;
use OpenCL\Web\Access;
use OpenCL\Web\Dashboard;
use OpenCL\Web\Request;
use OpenCL\Widget;

require __DIR__ . '/../../lib/autoload.php';

function page(string $policy, string ...$body): void
{
    header("Content-Security-Policy: default-src 'none'; connect-src 'self'; frame-src 'self'; $policy");
    echo '<!DOCTYPE html><html lang="en"><meta charset="utf-8"><title>Shop</title>',
        '<link rel="stylesheet" href="/shop.css" nonce="n0nce"><main><h1>Shop</h1><p class="tile panel">Ours</p>',
        implode($body);
}

[$request, $machine, $url] = [Request::fromGlobals(), Machine::local(), '/admin/gpus'];
if ($request->path === $url && isset($_COOKIE['expired'])) {
    header('Location: /login');
    exit;
}
$own = "style-src 'self'; script-src 'self'";
$nonce = "style-src 'nonce-n0nce'; script-src 'nonce-n0nce'";
match ($request->path) {
    $url => (new Dashboard($machine, Access::everyone(), allowsFraming: true))->handle($request)->send(),
    '/shop.css' => [
        header('Content-Type: text/css'),
        print 'main * { color: maroon; font: italic 30px serif; text-transform: uppercase; --panel: lime; }',
    ],
    '/' => page(
        $own,
        Widget::health($machine, $url),
        Widget::cards($machine, $url),
        Widget::card($machine, 'pci-02-00-0', $url, theme: 'dark'),
    ),
    '/nonce' => page($nonce, Widget::cards($machine, $url, 'n0nce'), Widget::health($machine, nonce: 'n0nce')),
    '/mixed-up' => page($own, Widget::cards(Machine::demo(), $url)),
    '/framed' => page($own, "<iframe src=\"$url\" title=\"GPUs\"></iframe>"),
    default => http_response_code(404),
};
