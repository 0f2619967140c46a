<?php

declare(strict_types=1);

namespace OpenCL\Web;

use OpenCL\Http\Token;

/** Who may see a dashboard. */
final class Access
{
    /** @param \Closure(Request): ?Response $check */
    private function __construct(private readonly \Closure $check)
    {
    }

    /** @param callable(Request): bool $isAllowed anything but true refuses */
    public static function when(callable $isAllowed): self
    {
        return new self(static fn (Request $request): ?Response => $isAllowed($request) === true
            ? null
            : throw new HttpError('The application does not let you see this.', 403));
    }

    /** For a trusted network, or a route that the application's own middleware guards. */
    public static function everyone(): self
    {
        return new self(static fn (): ?Response => null);
    }

    /**
     * Those who send the token: a program as a bearer token, and a browser as a password.
     *
     * @param LoginLinks|null $links lets browsers in by a link as well
     * @throws \ValueError for an empty token
     */
    public static function token(#[\SensitiveParameter] string $token, ?LoginLinks $links = null): self
    {
        $secret = new Token($token);
        if ($secret->text() === '') {
            throw new \ValueError('The token is empty');
        }
        return new self(static function (Request $request) use ($secret, $links): ?Response {
            $token = $secret->text();
            // Comparing digests, which all have one length, keeps the token's length out of the timing too.
            $hasToken = hash_equals(hash('sha256', $token), hash('sha256', self::offeredToken($request)->text()));
            return $links?->logIn($request, $token)
                ?? ($hasToken || $links?->isLoggedIn($request, $token) ? null : throw self::challenge($request));
        });
    }

    /** @internal Refuses every request, and says why. */
    public static function nobody(HttpError $refusal): self
    {
        return new self(static fn (): ?Response => throw $refusal);
    }

    /**
     * @internal
     * @return Response|null a step of logging in, or null where the request is to be served
     * @throws HttpError
     */
    public function check(Request $request): ?Response
    {
        return ($this->check)($request);
    }

    private static function offeredToken(Request $request): Token
    {
        [$scheme, $credentials] = explode(' ', trim($request->header('Authorization')), 2) + [1 => ''];
        return new Token(match (strtolower($scheme)) {
            'bearer' => $credentials,
            'basic' => explode(':', (string) base64_decode($credentials, true), 2)[1] ?? '',
            default => '',
        });
    }

    private static function challenge(Request $request): HttpError
    {
        // A Basic challenge to the page's own poll would make the browser open a password dialog by itself.
        $scheme = $request->header('X-Requested-With') === '' ? 'Basic' : 'Bearer';
        return new HttpError(
            'This dashboard needs its token. In a browser, open the link that "php-opencl serve" printed, or give the '
            . 'token as the password, with any user name. From a program, send "Authorization: Bearer TOKEN".',
            401,
            headers: ['WWW-Authenticate' => "$scheme realm=\"GPU dashboard\", charset=\"UTF-8\""],
        );
    }
}
