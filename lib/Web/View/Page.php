<?php

declare(strict_types=1);

namespace OpenCL\Web\View;

use OpenCL\Web\Html;
use OpenCL\Web\HttpError;

/** What a view puts into the layout. */
final class Page
{
    /** Seconds between the updates of a view with live figures. */
    public const LIVE = 2;

    /**
     * @param list<Html|null> $content
     * @param int $reloadSeconds how often the script is to fetch the page again
     * @param list<float> $sampleTimes when the figures that it shows were read
     * @param string|null $notice marks figures that are not a machine's and are not real or not complete
     * @param array<string, string> $headers
     */
    public function __construct(
        public readonly string $title,
        public readonly array $content,
        public readonly int $reloadSeconds = 10,
        public readonly array $sampleTimes = [],
        public readonly int $httpStatus = 200,
        public readonly ?string $notice = null,
        public readonly array $headers = [],
    ) {
    }

    public static function ofError(HttpError $error): self
    {
        $content = [Parts::message('h1', $error->title, $error->getMessage())];
        return new self($error->title, $content, httpStatus: $error->getCode(), headers: $error->headers);
    }

    public function isLive(): bool
    {
        return $this->reloadSeconds === self::LIVE;
    }
}
