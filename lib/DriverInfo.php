<?php

declare(strict_types=1);

namespace OpenCL;

use OpenCL\Data\Record;

/** What an OpenCL driver answered about a platform or a device. */
abstract class DriverInfo implements \JsonSerializable
{
    public readonly string $id;
    /** As the driver gives it. */
    public readonly ?string $name;
    /** @var array<string, mixed> every answer by its key in docs/keys.md, with ids in place of handles */
    public readonly array $info;
    /** @var list<string> */
    public readonly array $extensions;

    /** @param list<string>|null $extensions null for those in the info */
    protected function __construct(Record $info, ?array $extensions = null)
    {
        $this->id = $info->requiredText('id');
        $this->name = $info->text('name');
        $this->info = array_filter($info->values, is_string(...), ARRAY_FILTER_USE_KEY);
        $listed = preg_split('/[ \t-\r]+/', $info->longText('extensions') ?? '', flags: PREG_SPLIT_NO_EMPTY) ?: [];
        $this->extensions = $extensions ?? array_values(array_unique($listed));
    }

    public function hasExtension(string $name): bool
    {
        return in_array(strtolower(trim($name)), array_map(strtolower(...), $this->extensions), true);
    }
}
