<?php

use OpenCL\{Machine, Widget};

require_once __DIR__ . '/vendor/autoload.php';

$app = Slim\Factory\AppFactory::create();
// A cookie stands in for the application's login.
$app->add(fn ($request, $next) => $next->handle(
    $request->withAttribute('role', $request->getCookieParams()['role'] ?? null),
));
$app->get('/login', fn ($request, $response) => $response->withHeader('Set-Cookie', 'role=admin'));
$app->get('/', function ($request, $response) {
    $response->getBody()->write('<!doctype html>' . Widget::cards(Machine::local(), url: '/gpus'));
    return $response;
});
require __DIR__ . '/routes.php';
return $app;
