<?php

use App\Models\User;
use Illuminate\Support\Facades\{Auth, Blade, Route};

Route::get('/', fn () => Blade::render('<!doctype html><h1>Our application</h1><x-gpus health /><x-gpus />'));
Route::get('/login', fn () => Auth::login(
    User::firstOrCreate(['email' => 'ops@example.com'], ['name' => 'Operator', 'password' => 'unused']),
));
