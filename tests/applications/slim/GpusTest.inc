<?php

namespace App\Tests;

use Slim\Psr7\Factory\ServerRequestFactory;

class GpusTest extends \PHPUnit\Framework\TestCase
{
    public function testOnlyAnAdministratorSeesTheCards(): void
    {
        $app = require __DIR__ . '/app.php';
        $request = (new ServerRequestFactory())->createServerRequest('GET', '/gpus?api=status');
        $this->assertSame(403, $app->handle($request)->getStatusCode());

        $answer = $app->handle($request->withCookieParams(['role' => 'admin']));
        $this->assertSame('pci-01-00-0', json_decode($answer->getBody())->cards[0]->id);
    }
}
