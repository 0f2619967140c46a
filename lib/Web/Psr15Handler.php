<?php

declare(strict_types=1);

namespace OpenCL\Web;

use Psr\Http\Message\ResponseFactoryInterface;
use Psr\Http\Message\ResponseInterface;
use Psr\Http\Message\ServerRequestInterface;
use Psr\Http\Server\RequestHandlerInterface;

/** A dashboard as a PSR-15 handler. It needs the packages psr/http-server-handler and psr/http-factory. */
final class Psr15Handler implements RequestHandlerInterface
{
    public function __construct(
        private readonly Dashboard $dashboard,
        private readonly ResponseFactoryInterface $responses,
    ) {
    }

    public function handle(ServerRequestInterface $request): ResponseInterface
    {
        $answer = $this->dashboard->handle(new Request(
            $request->getMethod(),
            "{$request->getUri()->getPath()}?{$request->getUri()->getQuery()}",
            $request->getHeaders(),
            $request->getAttributes(),
        ));
        $response = $this->responses->createResponse($answer->status);
        foreach ($answer->headers as $name => $value) {
            $response = $response->withHeader($name, $value);
        }
        $response->getBody()->write($answer->body);
        return $response;
    }
}
