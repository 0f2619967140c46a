/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: bcde4669036f9d66da745745473c4da83201c10c */

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_get_platform_ids, 0, 0, IS_ARRAY, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_get_platform_info, 0, 1, IS_MIXED, 0)
	ZEND_ARG_INFO(0, platform)
	ZEND_ARG_TYPE_MASK(0, name, MAY_BE_LONG|MAY_BE_STRING|MAY_BE_NULL, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_get_device_ids, 0, 0, IS_ARRAY, 0)
	ZEND_ARG_INFO_WITH_DEFAULT_VALUE(0, platform, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, device_type, IS_LONG, 0, "CL_DEVICE_TYPE_ALL")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_get_device_info, 0, 1, IS_MIXED, 0)
	ZEND_ARG_INFO(0, device)
	ZEND_ARG_TYPE_MASK(0, name, MAY_BE_LONG|MAY_BE_STRING|MAY_BE_NULL, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_get_info_names, 0, 1, IS_ARRAY, 0)
	ZEND_ARG_TYPE_INFO(0, resource_type, IS_STRING, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_format_info, 0, 2, IS_STRING, 0)
	ZEND_ARG_TYPE_MASK(0, name, MAY_BE_LONG|MAY_BE_STRING, NULL)
	ZEND_ARG_TYPE_INFO(0, value, IS_MIXED, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_get_extensions, 0, 1, IS_ARRAY, 0)
	ZEND_ARG_INFO(0, platform_or_device)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_has_extension, 0, 2, _IS_BOOL, 0)
	ZEND_ARG_INFO(0, platform_or_device)
	ZEND_ARG_TYPE_INFO(0, extension, IS_STRING, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_get_built_in_kernels, 0, 1, IS_ARRAY, 0)
	ZEND_ARG_INFO(0, device)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_refresh, 0, 0, IS_VOID, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_diagnose, 0, 0, IS_ARRAY, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, status, _IS_BOOL, 0, "false")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, devices, _IS_BOOL, 0, "true")
ZEND_END_ARG_INFO()

#define arginfo_cl_get_device_specs arginfo_cl_get_built_in_kernels

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_device_is, 0, 2, _IS_BOOL, 0)
	ZEND_ARG_INFO(0, device)
	ZEND_ARG_TYPE_INFO(0, classes, IS_LONG, 0)
ZEND_END_ARG_INFO()

#define arginfo_cl_get_device_status arginfo_cl_get_built_in_kernels

#define arginfo_cl_get_cards arginfo_cl_diagnose

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_get_inventory, 0, 0, IS_ARRAY, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, status, _IS_BOOL, 0, "false")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_get_history, 0, 0, IS_ARRAY, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, seconds, IS_LONG, 0, "300")
ZEND_END_ARG_INFO()

#define arginfo_cl_get_sampling arginfo_cl_get_platform_ids

#define arginfo_cl_get_card_events arginfo_cl_get_platform_ids

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_clear_card, 0, 1, _IS_BOOL, 0)
	ZEND_ARG_TYPE_INFO(0, card, IS_STRING, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_run_monitor, 0, 0, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, file, IS_STRING, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, interval, IS_DOUBLE, 0, "1.0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, processes, _IS_BOOL, 0, "false")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, group, IS_STRING, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_memoize, 0, 2, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO(0, key, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO(0, make, IS_CALLABLE, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_read_reservations, 0, 0, IS_ARRAY, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, name, IS_STRING, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_cl_add_reservation, 0, 0, 2)
	ZEND_ARG_TYPE_INFO(0, text, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO(0, known, IS_ARRAY, 1)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_exec_job, 0, 1, IS_NEVER, 0)
	ZEND_ARG_TYPE_INFO(0, command, IS_ARRAY, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_cl_create_context, 0, 0, 1)
	ZEND_ARG_INFO(0, device_or_devices)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_cl_create_command_queue, 0, 0, 1)
	ZEND_ARG_INFO(0, context)
	ZEND_ARG_INFO_WITH_DEFAULT_VALUE(0, device, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, properties, IS_LONG, 0, "0")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_cl_create_buffer, 0, 0, 3)
	ZEND_ARG_INFO(0, context)
	ZEND_ARG_TYPE_INFO(0, flags, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, size, IS_LONG, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_cl_create_sampler, 0, 0, 4)
	ZEND_ARG_INFO(0, context)
	ZEND_ARG_TYPE_INFO(0, normalized_coords, _IS_BOOL, 0)
	ZEND_ARG_TYPE_INFO(0, addressing_mode, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, filter_mode, IS_LONG, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_cl_create_program_with_source, 0, 0, 2)
	ZEND_ARG_INFO(0, context)
	ZEND_ARG_TYPE_MASK(0, source, MAY_BE_STRING|MAY_BE_ARRAY, NULL)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_build_program, 0, 1, IS_VOID, 0)
	ZEND_ARG_INFO(0, program)
	ZEND_ARG_INFO_WITH_DEFAULT_VALUE(0, devices, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, options, IS_STRING, 0, "\'\'")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_cl_create_kernel, 0, 0, 2)
	ZEND_ARG_INFO(0, program)
	ZEND_ARG_TYPE_INFO(0, name, IS_STRING, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_set_kernel_arg, 0, 3, IS_VOID, 0)
	ZEND_ARG_INFO(0, kernel)
	ZEND_ARG_TYPE_INFO(0, index, IS_LONG, 0)
	ZEND_ARG_INFO(0, buffer_sampler_or_bytes)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_set_kernel_local_arg, 0, 3, IS_VOID, 0)
	ZEND_ARG_INFO(0, kernel)
	ZEND_ARG_TYPE_INFO(0, index, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, size, IS_LONG, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_cl_enqueue_write_buffer, 0, 0, 3)
	ZEND_ARG_INFO(0, queue)
	ZEND_ARG_INFO(0, buffer)
	ZEND_ARG_TYPE_INFO(0, data, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, offset, IS_LONG, 0, "0")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_cl_enqueue_nd_range_kernel, 0, 0, 3)
	ZEND_ARG_INFO(0, queue)
	ZEND_ARG_INFO(0, kernel)
	ZEND_ARG_TYPE_INFO(0, global, IS_ARRAY, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, local, IS_ARRAY, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_enqueue_read_buffer, 0, 2, IS_STRING, 0)
	ZEND_ARG_INFO(0, queue)
	ZEND_ARG_INFO(0, buffer)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, size, IS_LONG, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, offset, IS_LONG, 0, "0")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_wait_for_events, 0, 1, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO(0, events, IS_ARRAY, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_finish, 0, 1, IS_VOID, 0)
	ZEND_ARG_INFO(0, queue)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_get_context_info, 0, 1, IS_MIXED, 0)
	ZEND_ARG_INFO(0, context)
	ZEND_ARG_TYPE_MASK(0, name, MAY_BE_LONG|MAY_BE_STRING|MAY_BE_NULL, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_get_command_queue_info, 0, 1, IS_MIXED, 0)
	ZEND_ARG_INFO(0, queue)
	ZEND_ARG_TYPE_MASK(0, name, MAY_BE_LONG|MAY_BE_STRING|MAY_BE_NULL, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_get_mem_object_info, 0, 1, IS_MIXED, 0)
	ZEND_ARG_INFO(0, buffer)
	ZEND_ARG_TYPE_MASK(0, name, MAY_BE_LONG|MAY_BE_STRING|MAY_BE_NULL, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_get_program_info, 0, 1, IS_MIXED, 0)
	ZEND_ARG_INFO(0, program)
	ZEND_ARG_TYPE_MASK(0, name, MAY_BE_LONG|MAY_BE_STRING|MAY_BE_NULL, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_get_program_build_info, 0, 1, IS_MIXED, 0)
	ZEND_ARG_INFO(0, program)
	ZEND_ARG_INFO_WITH_DEFAULT_VALUE(0, device, "null")
	ZEND_ARG_TYPE_MASK(0, name, MAY_BE_LONG|MAY_BE_STRING|MAY_BE_NULL, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_get_kernel_info, 0, 1, IS_MIXED, 0)
	ZEND_ARG_INFO(0, kernel)
	ZEND_ARG_TYPE_MASK(0, name, MAY_BE_LONG|MAY_BE_STRING|MAY_BE_NULL, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_get_kernel_work_group_info, 0, 1, IS_MIXED, 0)
	ZEND_ARG_INFO(0, kernel)
	ZEND_ARG_INFO_WITH_DEFAULT_VALUE(0, device, "null")
	ZEND_ARG_TYPE_MASK(0, name, MAY_BE_LONG|MAY_BE_STRING|MAY_BE_NULL, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_get_sampler_info, 0, 1, IS_MIXED, 0)
	ZEND_ARG_INFO(0, sampler)
	ZEND_ARG_TYPE_MASK(0, name, MAY_BE_LONG|MAY_BE_STRING|MAY_BE_NULL, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_get_event_info, 0, 1, IS_MIXED, 0)
	ZEND_ARG_INFO(0, event)
	ZEND_ARG_TYPE_MASK(0, name, MAY_BE_LONG|MAY_BE_STRING|MAY_BE_NULL, "null")
ZEND_END_ARG_INFO()

#define arginfo_cl_get_event_profiling_info arginfo_cl_get_event_info

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_get_supported_image_formats, 0, 1, IS_ARRAY, 0)
	ZEND_ARG_INFO(0, context)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, flags, IS_LONG, 0, "CL_MEM_READ_WRITE")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, image_type, IS_LONG, 0, "CL_MEM_OBJECT_IMAGE2D")
ZEND_END_ARG_INFO()


ZEND_FUNCTION(cl_get_platform_ids);
ZEND_FUNCTION(cl_get_platform_info);
ZEND_FUNCTION(cl_get_device_ids);
ZEND_FUNCTION(cl_get_device_info);
ZEND_FUNCTION(cl_get_info_names);
ZEND_FUNCTION(cl_format_info);
ZEND_FUNCTION(cl_get_extensions);
ZEND_FUNCTION(cl_has_extension);
ZEND_FUNCTION(cl_get_built_in_kernels);
ZEND_FUNCTION(cl_refresh);
ZEND_FUNCTION(cl_diagnose);
ZEND_FUNCTION(cl_get_device_specs);
ZEND_FUNCTION(cl_device_is);
ZEND_FUNCTION(cl_get_device_status);
ZEND_FUNCTION(cl_get_cards);
ZEND_FUNCTION(cl_get_inventory);
ZEND_FUNCTION(cl_get_history);
ZEND_FUNCTION(cl_get_sampling);
ZEND_FUNCTION(cl_get_card_events);
ZEND_FUNCTION(cl_clear_card);
ZEND_FUNCTION(cl_run_monitor);
ZEND_FUNCTION(cl_memoize);
ZEND_FUNCTION(cl_read_reservations);
ZEND_FUNCTION(cl_add_reservation);
ZEND_FUNCTION(cl_exec_job);
ZEND_FUNCTION(cl_create_context);
ZEND_FUNCTION(cl_create_command_queue);
ZEND_FUNCTION(cl_create_buffer);
ZEND_FUNCTION(cl_create_sampler);
ZEND_FUNCTION(cl_create_program_with_source);
ZEND_FUNCTION(cl_build_program);
ZEND_FUNCTION(cl_create_kernel);
ZEND_FUNCTION(cl_set_kernel_arg);
ZEND_FUNCTION(cl_set_kernel_local_arg);
ZEND_FUNCTION(cl_enqueue_write_buffer);
ZEND_FUNCTION(cl_enqueue_nd_range_kernel);
ZEND_FUNCTION(cl_enqueue_read_buffer);
ZEND_FUNCTION(cl_wait_for_events);
ZEND_FUNCTION(cl_finish);
ZEND_FUNCTION(cl_get_context_info);
ZEND_FUNCTION(cl_get_command_queue_info);
ZEND_FUNCTION(cl_get_mem_object_info);
ZEND_FUNCTION(cl_get_program_info);
ZEND_FUNCTION(cl_get_program_build_info);
ZEND_FUNCTION(cl_get_kernel_info);
ZEND_FUNCTION(cl_get_kernel_work_group_info);
ZEND_FUNCTION(cl_get_sampler_info);
ZEND_FUNCTION(cl_get_event_info);
ZEND_FUNCTION(cl_get_event_profiling_info);
ZEND_FUNCTION(cl_get_supported_image_formats);


static const zend_function_entry ext_functions[] = {
	ZEND_FE(cl_get_platform_ids, arginfo_cl_get_platform_ids)
	ZEND_FE(cl_get_platform_info, arginfo_cl_get_platform_info)
	ZEND_FE(cl_get_device_ids, arginfo_cl_get_device_ids)
	ZEND_FE(cl_get_device_info, arginfo_cl_get_device_info)
	ZEND_FE(cl_get_info_names, arginfo_cl_get_info_names)
	ZEND_FE(cl_format_info, arginfo_cl_format_info)
	ZEND_FE(cl_get_extensions, arginfo_cl_get_extensions)
	ZEND_FE(cl_has_extension, arginfo_cl_has_extension)
	ZEND_FE(cl_get_built_in_kernels, arginfo_cl_get_built_in_kernels)
	ZEND_FE(cl_refresh, arginfo_cl_refresh)
	ZEND_FE(cl_diagnose, arginfo_cl_diagnose)
	ZEND_FE(cl_get_device_specs, arginfo_cl_get_device_specs)
	ZEND_FE(cl_device_is, arginfo_cl_device_is)
	ZEND_FE(cl_get_device_status, arginfo_cl_get_device_status)
	ZEND_FE(cl_get_cards, arginfo_cl_get_cards)
	ZEND_FE(cl_get_inventory, arginfo_cl_get_inventory)
	ZEND_FE(cl_get_history, arginfo_cl_get_history)
	ZEND_FE(cl_get_sampling, arginfo_cl_get_sampling)
	ZEND_FE(cl_get_card_events, arginfo_cl_get_card_events)
	ZEND_FE(cl_clear_card, arginfo_cl_clear_card)
	ZEND_FE(cl_run_monitor, arginfo_cl_run_monitor)
	ZEND_FE(cl_memoize, arginfo_cl_memoize)
	ZEND_FE(cl_read_reservations, arginfo_cl_read_reservations)
	ZEND_FE(cl_add_reservation, arginfo_cl_add_reservation)
	ZEND_FE(cl_exec_job, arginfo_cl_exec_job)
	ZEND_FE(cl_create_context, arginfo_cl_create_context)
	ZEND_FE(cl_create_command_queue, arginfo_cl_create_command_queue)
	ZEND_FE(cl_create_buffer, arginfo_cl_create_buffer)
	ZEND_FE(cl_create_sampler, arginfo_cl_create_sampler)
	ZEND_FE(cl_create_program_with_source, arginfo_cl_create_program_with_source)
	ZEND_FE(cl_build_program, arginfo_cl_build_program)
	ZEND_FE(cl_create_kernel, arginfo_cl_create_kernel)
	ZEND_FE(cl_set_kernel_arg, arginfo_cl_set_kernel_arg)
	ZEND_FE(cl_set_kernel_local_arg, arginfo_cl_set_kernel_local_arg)
	ZEND_FE(cl_enqueue_write_buffer, arginfo_cl_enqueue_write_buffer)
	ZEND_FE(cl_enqueue_nd_range_kernel, arginfo_cl_enqueue_nd_range_kernel)
	ZEND_FE(cl_enqueue_read_buffer, arginfo_cl_enqueue_read_buffer)
	ZEND_FE(cl_wait_for_events, arginfo_cl_wait_for_events)
	ZEND_FE(cl_finish, arginfo_cl_finish)
	ZEND_FE(cl_get_context_info, arginfo_cl_get_context_info)
	ZEND_FE(cl_get_command_queue_info, arginfo_cl_get_command_queue_info)
	ZEND_FE(cl_get_mem_object_info, arginfo_cl_get_mem_object_info)
	ZEND_FE(cl_get_program_info, arginfo_cl_get_program_info)
	ZEND_FE(cl_get_program_build_info, arginfo_cl_get_program_build_info)
	ZEND_FE(cl_get_kernel_info, arginfo_cl_get_kernel_info)
	ZEND_FE(cl_get_kernel_work_group_info, arginfo_cl_get_kernel_work_group_info)
	ZEND_FE(cl_get_sampler_info, arginfo_cl_get_sampler_info)
	ZEND_FE(cl_get_event_info, arginfo_cl_get_event_info)
	ZEND_FE(cl_get_event_profiling_info, arginfo_cl_get_event_profiling_info)
	ZEND_FE(cl_get_supported_image_formats, arginfo_cl_get_supported_image_formats)
	ZEND_FE_END
};


static const zend_function_entry class_OpenCL_OpenCLException_methods[] = {
	ZEND_FE_END
};

static zend_class_entry *register_class_OpenCL_OpenCLException(zend_class_entry *class_entry_RuntimeException)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "OpenCL", "OpenCLException", class_OpenCL_OpenCLException_methods);
	class_entry = zend_register_internal_class_ex(&ce, class_entry_RuntimeException);
	class_entry->ce_flags |= ZEND_ACC_NO_DYNAMIC_PROPERTIES;

	return class_entry;
}
