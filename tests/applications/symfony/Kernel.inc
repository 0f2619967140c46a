<?php

namespace App;

use OpenCL\{Machine, Widget};
use Symfony\Bundle\FrameworkBundle\{FrameworkBundle, Kernel\MicroKernelTrait};
use Symfony\Bundle\SecurityBundle\{Security, SecurityBundle};
use Symfony\Component\DependencyInjection\Loader\Configurator\ContainerConfigurator;
use Symfony\Component\HttpFoundation\Response;
use Symfony\Component\Routing\Attribute\Route;
use Symfony\Component\Routing\Loader\Configurator\RoutingConfigurator;
use Symfony\Component\Security\Core\User\InMemoryUser;

/** An application in one file, so that it needs none of the recipes that Flex fetches from outside Packagist. */
class Kernel extends \Symfony\Component\HttpKernel\Kernel
{
    use MicroKernelTrait;

    public function registerBundles(): iterable
    {
        return [new FrameworkBundle(), new SecurityBundle()];
    }

    #[Route('/')]
    public function home(Machine $machine): Response
    {
        return new Response('<!doctype html>' . Widget::cards($machine->refresh(), url: '/gpus'));
    }

    #[Route('/login')]
    public function login(Security $security): Response
    {
        $security->login(new InMemoryUser('ops', 'x', ['ROLE_ADMIN']));
        return new Response();
    }

    private function configureContainer(ContainerConfigurator $container): void
    {
        $session = ['handler_id' => null, 'storage_factory_id' => 'session.storage.factory.mock_file'];
        $isTest = $this->environment === 'test';
        $container->extension('framework', ['secret' => 'x', 'test' => $isTest, 'session' => $isTest ? $session : []]);
        $users = ['ops' => ['password' => 'x', 'roles' => 'ROLE_ADMIN']];
        $container->extension('security', [
            'providers' => ['users' => ['memory' => ['users' => $users]]],
            'firewalls' => ['main' => ['http_basic' => null]],
        ]);
        $container->services()->defaults()->autowire()->autoconfigure()->load('App\\', './')->exclude('Kernel.php');
        $container->import('../config/services.yaml');
    }

    private function configureRoutes(RoutingConfigurator $routes): void
    {
        $routes->import('./', 'attribute');
    }
}
