<?php

namespace App\Tests;

use OpenCL\Machine;
use Symfony\Bundle\FrameworkBundle\Test\WebTestCase;
use Symfony\Component\Security\Core\User\InMemoryUser;

class GpusTest extends WebTestCase
{
    public function testOnlyAnAdministratorSeesTheCards(): void
    {
        $client = self::createClient();
        $client->disableReboot();
        self::getContainer()->set(Machine::class, Machine::fake([['hot', 'name' => 'Card of the test']]));
        $client->request('GET', '/gpus');
        self::assertResponseStatusCodeSame(403);

        $client->loginUser(new InMemoryUser('ops', 'x', ['ROLE_ADMIN']))->request('GET', '/gpus');
        self::assertStringContainsString('Card of the test', $client->getResponse()->getContent());
        $client->request('GET', '/gpus?api=health');
        self::assertSame('warning', json_decode($client->getResponse()->getContent())->health);
    }
}
