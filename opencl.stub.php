<?php

/**
 * The CL_* and OPENCL_CLASS_* constants are registered from the C tables; docs/keys.md lists the queries.
 *
 * @generate-class-entries
 * @generate-legacy-arginfo 80100
 */

namespace {
    /** @return list<resource> */
    function cl_get_platform_ids(): array {}

    /**
     * @param resource $platform
     * @phpstan-template T of int|string|null
     * @phpstan-param T $name
     * @phpstan-return (T is null ? OpenCLPlatformInfo
     *     : (T is key-of<OpenCLPlatformAnswers> ? OpenCLPlatformAnswers[T]|null : mixed))
     */
    function cl_get_platform_info($platform, int|string|null $name = null): mixed {}

    /**
     * @param resource|null $platform
     * @phpstan-return list<resource>
     */
    function cl_get_device_ids($platform = null, int $device_type = CL_DEVICE_TYPE_ALL): array {}

    /**
     * @param resource $device
     * @phpstan-template T of int|string|null
     * @phpstan-param T $name
     * @phpstan-return (T is null ? OpenCLDeviceInfo
     *     : (T is key-of<OpenCLDeviceAnswers> ? OpenCLDeviceAnswers[T]|null : mixed))
     */
    function cl_get_device_info($device, int|string|null $name = null): mixed {}

    /** @phpstan-return array<string, array{key: string, value: int, type: string, defined_by: string}> */
    function cl_get_info_names(string $resource_type): array {}

    function cl_format_info(int|string $name, mixed $value): string {}

    /**
     * @param resource $platform_or_device
     * @phpstan-return list<string>
     */
    function cl_get_extensions($platform_or_device): array {}

    /** @param resource $platform_or_device */
    function cl_has_extension($platform_or_device, string $extension): bool {}

    /**
     * @param resource $device
     * @phpstan-return list<string>
     */
    function cl_get_built_in_kernels($device): array {}

    function cl_refresh(): void {}

    /** @phpstan-return list<OpenCLFinding> */
    function cl_diagnose(bool $status = false, bool $devices = true): array {}

    /**
     * @param resource $device
     * @phpstan-return OpenCLSpecs
     */
    function cl_get_device_specs($device): array {}

    /** @param resource $device */
    function cl_device_is($device, int $classes): bool {}

    /**
     * @param resource $device
     * @phpstan-return OpenCLStatus
     */
    function cl_get_device_status($device): array {}

    /** @phpstan-return ($status is true ? list<OpenCLCardWithStatus> : list<OpenCLCard>) */
    function cl_get_cards(bool $status = false, bool $devices = true): array {}

    /** @phpstan-return ($status is true ? OpenCLInventoryWithStatus : OpenCLInventory) */
    function cl_get_inventory(bool $status = false): array {}

    /** @phpstan-return array<string, OpenCLHistory> */
    function cl_get_history(int $seconds = 300): array {}

    /** @phpstan-return OpenCLSampling */
    function cl_get_sampling(): array {}

    /** @phpstan-return list<OpenCLCardEvent> */
    function cl_get_card_events(): array {}

    function cl_clear_card(string $card): bool {}

    function cl_run_monitor(
        ?string $file = null,
        float $interval = 1.0,
        bool $processes = false,
        ?string $group = null
    ): void {}

    /**
     * @internal For the library's widgets and status route.
     * @phpstan-param callable(): string $make
     */
    function cl_memoize(string $key, callable $make): string {}

    /**
     * @internal For the library's reservations, as are the next two.
     * @phpstan-return array<array{text: string, user_id: int, modified_at: int}>
     */
    function cl_read_reservations(?string $name = null): array {}

    /**
     * @internal
     * @phpstan-param array<string>|null $known
     * @return resource|null
     * @phpstan-return ($known is null ? resource : resource|null)
     */
    function cl_add_reservation(string $text, ?array $known) {}

    /**
     * @internal
     * @phpstan-param list<string> $command
     */
    function cl_exec_job(array $command): never {}

    /**
     * @param resource|array $device_or_devices
     * @phpstan-param resource|array<resource> $device_or_devices
     * @return resource
     */
    function cl_create_context($device_or_devices) {}

    /**
     * @param resource $context
     * @param resource|null $device
     * @return resource
     */
    function cl_create_command_queue($context, $device = null, int $properties = 0) {}

    /**
     * @param resource $context
     * @return resource
     */
    function cl_create_buffer($context, int $flags, int $size) {}

    /**
     * @param resource $context
     * @return resource
     */
    function cl_create_sampler($context, bool $normalized_coords, int $addressing_mode, int $filter_mode) {}

    /**
     * @param resource $context
     * @phpstan-param string|array<string> $source
     * @return resource
     */
    function cl_create_program_with_source($context, string|array $source) {}

    /**
     * @param resource $program
     * @param resource|array|null $devices
     * @phpstan-param resource|array<resource>|null $devices
     */
    function cl_build_program($program, $devices = null, string $options = ''): void {}

    /**
     * @param resource $program
     * @return resource
     */
    function cl_create_kernel($program, string $name) {}

    /**
     * @param resource $kernel
     * @param resource|string $buffer_sampler_or_bytes
     */
    function cl_set_kernel_arg($kernel, int $index, $buffer_sampler_or_bytes): void {}

    /** @param resource $kernel */
    function cl_set_kernel_local_arg($kernel, int $index, int $size): void {}

    /**
     * @param resource $queue
     * @param resource $buffer
     * @return resource
     */
    function cl_enqueue_write_buffer($queue, $buffer, string $data, int $offset = 0) {}

    /**
     * @param resource $queue
     * @param resource $kernel
     * @phpstan-param list<int> $global
     * @phpstan-param list<int>|null $local
     * @return resource
     */
    function cl_enqueue_nd_range_kernel($queue, $kernel, array $global, ?array $local = null) {}

    /**
     * @param resource $queue
     * @param resource $buffer
     */
    function cl_enqueue_read_buffer($queue, $buffer, ?int $size = null, int $offset = 0): string {}

    /** @phpstan-param array<resource> $events */
    function cl_wait_for_events(array $events): void {}

    /** @param resource $queue */
    function cl_finish($queue): void {}

    /**
     * @param resource $context
     * @phpstan-template T of int|string|null
     * @phpstan-param T $name
     * @phpstan-return (T is null ? OpenCLContextInfo
     *     : (T is key-of<OpenCLContextAnswers> ? OpenCLContextAnswers[T]|null : mixed))
     */
    function cl_get_context_info($context, int|string|null $name = null): mixed {}

    /**
     * @param resource $queue
     * @phpstan-template T of int|string|null
     * @phpstan-param T $name
     * @phpstan-return (T is null ? OpenCLCommandQueueInfo
     *     : (T is key-of<OpenCLCommandQueueAnswers> ? OpenCLCommandQueueAnswers[T]|null : mixed))
     */
    function cl_get_command_queue_info($queue, int|string|null $name = null): mixed {}

    /**
     * @param resource $buffer
     * @phpstan-template T of int|string|null
     * @phpstan-param T $name
     * @phpstan-return (T is null ? OpenCLMemInfo
     *     : (T is key-of<OpenCLMemAnswers> ? OpenCLMemAnswers[T]|null : mixed))
     */
    function cl_get_mem_object_info($buffer, int|string|null $name = null): mixed {}

    /**
     * @param resource $program
     * @phpstan-template T of int|string|null
     * @phpstan-param T $name
     * @phpstan-return (T is null ? OpenCLProgramInfo
     *     : (T is key-of<OpenCLProgramAnswers> ? OpenCLProgramAnswers[T]|null : mixed))
     */
    function cl_get_program_info($program, int|string|null $name = null): mixed {}

    /**
     * @param resource $program
     * @param resource|null $device
     * @phpstan-template T of int|string|null
     * @phpstan-param T $name
     * @phpstan-return (T is null ? OpenCLProgramBuildInfo
     *     : (T is key-of<OpenCLProgramBuildAnswers> ? OpenCLProgramBuildAnswers[T]|null : mixed))
     */
    function cl_get_program_build_info($program, $device = null, int|string|null $name = null): mixed {}

    /**
     * @param resource $kernel
     * @phpstan-template T of int|string|null
     * @phpstan-param T $name
     * @phpstan-return (T is null ? OpenCLKernelInfo
     *     : (T is key-of<OpenCLKernelAnswers> ? OpenCLKernelAnswers[T]|null : mixed))
     */
    function cl_get_kernel_info($kernel, int|string|null $name = null): mixed {}

    /**
     * @param resource $kernel
     * @param resource|null $device
     * @phpstan-template T of int|string|null
     * @phpstan-param T $name
     * @phpstan-return (T is null ? OpenCLKernelWorkGroupInfo
     *     : (T is key-of<OpenCLKernelWorkGroupAnswers> ? OpenCLKernelWorkGroupAnswers[T]|null : mixed))
     */
    function cl_get_kernel_work_group_info($kernel, $device = null, int|string|null $name = null): mixed {}

    /**
     * @param resource $sampler
     * @phpstan-template T of int|string|null
     * @phpstan-param T $name
     * @phpstan-return (T is null ? OpenCLSamplerInfo
     *     : (T is key-of<OpenCLSamplerAnswers> ? OpenCLSamplerAnswers[T]|null : mixed))
     */
    function cl_get_sampler_info($sampler, int|string|null $name = null): mixed {}

    /**
     * @param resource $event
     * @phpstan-template T of int|string|null
     * @phpstan-param T $name
     * @phpstan-return (T is null ? OpenCLEventInfo
     *     : (T is key-of<OpenCLEventAnswers> ? OpenCLEventAnswers[T]|null : mixed))
     */
    function cl_get_event_info($event, int|string|null $name = null): mixed {}

    /**
     * @param resource $event
     * @phpstan-template T of int|string|null
     * @phpstan-param T $name
     * @phpstan-return (T is null ? OpenCLEventProfilingInfo
     *     : (T is key-of<OpenCLEventProfilingAnswers> ? OpenCLEventProfilingAnswers[T]|null : mixed))
     */
    function cl_get_event_profiling_info($event, int|string|null $name = null): mixed {}

    /**
     * @param resource $context
     * @phpstan-return list<array{image_channel_order: int, image_channel_data_type: int}>
     */
    function cl_get_supported_image_formats(
        $context,
        int $flags = CL_MEM_READ_WRITE,
        int $image_type = CL_MEM_OBJECT_IMAGE2D
    ): array {}
}

namespace OpenCL {
    /** @strict-properties */
    class OpenCLException extends \RuntimeException
    {
    }
}
