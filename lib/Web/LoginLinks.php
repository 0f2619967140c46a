<?php

declare(strict_types=1);

namespace OpenCL\Web;

/**
 * The links that `serve` prints, each of which logs one browser in.
 *
 * An address ends up in the browser's history, in a proxy's log, and in the process list of whatever opens it. So a
 * link holds no token but a code that works once: it names a file in a private folder, and using it deletes the file.
 *
 * @internal
 */
final class LoginLinks
{
    public function __construct(public readonly string $folder)
    {
    }

    /** @return string the code for "?login=" */
    public function create(): string
    {
        $code = bin2hex(random_bytes(16));
        touch($this->file($code));
        return $code;
    }

    public function isUnused(string $code): bool
    {
        return file_exists($this->file($code));
    }

    /**
     * @return Response|null null unless the request is for such a link
     * @throws HttpError
     */
    public function logIn(Request $request, #[\SensitiveParameter] string $token): ?Response
    {
        $code = $request->method === 'GET' ? $request->query->text('login') : '';
        if ($code === '') {
            return null;
        }
        if (!@unlink($this->file($code)) && !$this->isLoggedIn($request, $token)) {
            $message = 'A link logs in one browser. Open the last one that "php-opencl serve" has printed.';
            throw new HttpError($message, 403, title: 'This link is no longer valid');
        }
        $cookie = self::cookie($token) . '; HttpOnly; SameSite=Lax';
        return new Response(303, ['Location' => './', 'Set-Cookie' => $cookie]);
    }

    public function isLoggedIn(Request $request, #[\SensitiveParameter] string $token): bool
    {
        $isOurs = static fn (string $cookie): bool => hash_equals(self::cookie($token), trim($cookie));
        return array_filter(explode(';', $request->header('Cookie')), $isOurs) !== [];
    }

    /** The name follows from the token too, because the dashboards on all ports of one host share their cookies. */
    private static function cookie(#[\SensitiveParameter] string $token): string
    {
        $digest = hash_hmac('sha256', 'login', $token);
        return 'opencl_' . substr($digest, 0, 8) . '=' . substr($digest, 8, 32);
    }

    private function file(string $code): string
    {
        return "$this->folder/login-" . hash('sha256', strtolower($code));
    }
}
