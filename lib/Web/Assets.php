<?php

declare(strict_types=1);

namespace OpenCL\Web;

/**
 * The scripts, styles and icon. They are served at the page's own address, as "?asset=NAME", so that an application
 * needs one route for the dashboard, and no web server takes them for files of its own.
 */
final class Assets
{
    private const FOLDER = __DIR__ . '/../../web/assets';

    private const TYPES = ['css' => 'text/css', 'js' => 'text/javascript', 'svg' => 'image/svg+xml'];

    /** The assets that are not simply the file of their name. */
    private const FILES = [
        'dashboard.css' => [
            '../vendor/uplot/uPlot.min.css', 'theme.css', 'tiles.css', 'base.css', 'cards.css', 'details.css',
            'views.css', 'fleet.css',
        ],
        'widget.css' => ['theme.css', 'tiles.css', 'widget.css'],
        'uplot.js' => ['../vendor/uplot/uPlot.iife.min.js'],
    ];

    /** It changes with an upgrade, which replaces the folder's files, so a browser can keep its copy until then. */
    public static function address(string $name, string $base = '?'): string
    {
        return "{$base}v=" . filemtime(self::FOLDER) . "&asset=$name";
    }

    public static function inline(string $styleSheet): Html
    {
        return Html::style(self::content($styleSheet));
    }

    /** @throws HttpError */
    public static function answer(Request $request): Response
    {
        $name = $request->query->text('asset');
        $isName = preg_match('/^[a-z-]+\.(css|js|svg)$/D', $name, $match) === 1;
        if (!$isName || !(isset(self::FILES[$name]) || is_file(self::FOLDER . "/$name"))) {
            throw new HttpError("There is no asset \"$name\".", 404);
        }
        // An import has to start with a path, where a link or a style sheet can give the query alone.
        $page = './' . rawurlencode(rawurldecode($request->fileName()));
        return new Response(200, [
            'Content-Type' => self::TYPES[$match[1]] . '; charset=utf-8',
            'Cache-Control' => 'private, max-age=86400',
        ], str_replace(" from './", " from '$page" . self::address(''), self::content($name)));
    }

    private static function content(string $name): string
    {
        $read = static fn (string $file): string => (string) file_get_contents(self::FOLDER . "/$file");
        return implode("\n", array_map($read, self::FILES[$name] ?? [$name]));
    }
}
