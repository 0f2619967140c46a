<?php

namespace Tests\Feature;

use App\Models\User;
use App\Notifications\GpuHealthChanged;
use Illuminate\Foundation\Testing\RefreshDatabase;
use Illuminate\Support\Facades\{Blade, Cache, Gate, Notification, Route};
use OpenCL\Machine;

class GpusTest extends \Tests\TestCase
{
    use RefreshDatabase;

    public function testTheGateDecides(): void
    {
        $this->instance(Machine::class, Machine::fake([['name' => 'Card of the test']]));
        $this->get('/gpus')->assertForbidden()->assertDontSee('Card of the test');
        $this->actingAs(User::factory()->make())->get('/gpus?api=status')->assertForbidden();
        $this->actingAs($this->operator())->get('/gpus')->assertOk()->assertSee('Card of the test');
    }

    public function testAnUndefinedGateDenies(): void
    {
        Gate::swap(new \Illuminate\Auth\Access\Gate($this->app, fn () => $this->operator()));
        $this->get('/gpus')->assertForbidden();
    }

    public function testALostCardFailsTheHealthRoute(): void
    {
        $this->instance(Machine::class, Machine::fake(['idle', 'lost']));
        $this->actingAs($this->operator())->get('/gpus?api=health')->assertStatus(503);
    }

    public function testAssetsAndPollsLeaveTheSessionAlone(): void
    {
        $this->instance(Machine::class, Machine::fake());
        preg_match('/href="([^"]*asset=[^"]*)"/', $this->get('/gpus')->getContent(), $link);
        $this->get('/gpus' . html_entity_decode($link[1]))->assertOk()->assertHeaderMissing('Set-Cookie');
        $this->withSession(['saved' => true, '_flash' => ['old' => ['saved'], 'new' => []]])
            ->get('/gpus?widget=health', ['X-Requested-With' => 'XMLHttpRequest'])
            ->assertSessionHas('saved');
    }

    public function testTheComponentKeepsTextAsText(): void
    {
        $this->instance(Machine::class, Machine::fake(['a' => ['name' => '{{ 6 * 7 }} <b>'], 'b' => 'hot']));
        $html = Blade::render('<x-gpus card="a" />');
        $this->assertStringContainsString('{{ 6 * 7 }} &lt;b&gt;', $html);
        $this->assertStringNotContainsString('<script', $html);
        $this->actingAs($this->operator());
        $this->assertStringContainsString('<script', Blade::render('<x-gpus health />'));
    }

    public function testAPageMayTakeThePathOfTheDashboard(): void
    {
        $this->instance(Machine::class, Machine::fake([['name' => 'Card of the test']]));
        Route::get('/gpus', fn () => Blade::render('<x-gpus />'));
        Route::getRoutes()->refreshNameLookups();
        $this->actingAs($this->operator())->get('/gpus')->assertOk()->assertSee('Card of the test');
    }

    public function testItBootsOnAConfigurationThatWasCachedWithoutIt(): void
    {
        config(['opencl' => null]);
        $this->app->getProvider(\OpenCL\Laravel\ServiceProvider::class)->boot();
        $this->get('/up')->assertOk();
    }

    public function testAPageOutlivesAMachineThatCannotBeRead(): void
    {
        config(['opencl.from' => '/nonexistent.json']);
        $this->assertStringContainsString('cannot be read', Blade::render('<x-gpus />'));
    }

    public function testEachJobGetsAFreshMachine(): void
    {
        config(['opencl.from' => 'http://127.0.0.1:1/']);
        $seen = fn () => Cache::put('times', [...Cache::get('times', []), app(Machine::class)]);
        $this->app['events']->listen(\Illuminate\Queue\Events\JobProcessing::class, $seen);
        dispatch(static fn () => null)->onConnection('database');
        dispatch(static fn () => null)->onConnection('database');
        $this->artisan('queue:work database --stop-when-empty --sleep=0');
        $this->assertNotSame(...Cache::get('times'));
    }

    public function testEachChangeOfHealthIsNotifiedOnce(): void
    {
        Notification::fake();
        foreach (['idle', 'hot', 'hot', 'lost', 'idle', 'busy'] as $situation) {
            $this->instance(Machine::class, Machine::fake([$situation]));
            $this->artisan('schedule:run');
        }
        Notification::assertSentOnDemandTimes(GpuHealthChanged::class, 3);
        Notification::assertSentOnDemand(GpuHealthChanged::class, fn ($one) => str_contains($one->text, 'card_lost'));
    }

    private function operator(): User
    {
        return User::factory()->make(['email' => 'ops@example.com']);
    }
}
