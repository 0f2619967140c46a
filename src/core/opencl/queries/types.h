/* The types that the rows of the query tables name. Only tables.c includes this. */
#ifndef OPENCL_TYPES_H
#define OPENCL_TYPES_H

#include "src/core/opencl/queries/queries.h"

static const opencl_type type_boolean = {"cl_bool", OPENCL_SHAPE_BOOL, 4, OPENCL_SINGLE, NULL};
static const opencl_type type_int32 = {"cl_int", OPENCL_SHAPE_SIGNED, 4, OPENCL_SINGLE, NULL};
static const opencl_type type_int32_list = {"cl_int[]", OPENCL_SHAPE_SIGNED, 4, OPENCL_LIST, NULL};
static const opencl_type type_uint32 = {"cl_uint", OPENCL_SHAPE_UNSIGNED, 4, OPENCL_SINGLE, NULL};
static const opencl_type type_uint32_list = {"cl_uint[]", OPENCL_SHAPE_UNSIGNED, 4, OPENCL_LIST, NULL};
static const opencl_type type_uint64 = {"cl_ulong", OPENCL_SHAPE_UNSIGNED, 8, OPENCL_SINGLE, NULL};
static const opencl_type type_size = {"size_t", OPENCL_SHAPE_UNSIGNED, sizeof(size_t), OPENCL_SINGLE, NULL};
static const opencl_type type_size_list = {"size_t[]", OPENCL_SHAPE_UNSIGNED, sizeof(size_t), OPENCL_LIST, NULL};
static const opencl_type type_version = {"cl_version", OPENCL_SHAPE_UNSIGNED, 4, OPENCL_SINGLE, NULL};
static const opencl_type type_version_khr = {"cl_version_khr", OPENCL_SHAPE_UNSIGNED, 4, OPENCL_SINGLE, NULL};
static const opencl_type type_address = {"void *", OPENCL_SHAPE_BITS, sizeof(void *), OPENCL_SINGLE, NULL};
static const opencl_type type_bitfield = {"cl_bitfield", OPENCL_SHAPE_BITS, 8, OPENCL_SINGLE, NULL};
static const opencl_type type_string = {"char[]", OPENCL_SHAPE_STRING, 1, OPENCL_SINGLE, NULL};
static const opencl_type type_string_list = {"const char *[]", OPENCL_SHAPE_STRINGS, 1, OPENCL_SINGLE, NULL};
static const opencl_type type_binaries = {"unsigned char *[]", OPENCL_SHAPE_BINARIES, 1, OPENCL_SINGLE, NULL};
static const opencl_type type_platform = {"cl_platform_id", OPENCL_SHAPE_HANDLE, sizeof(void *), OPENCL_SINGLE, NULL};
static const opencl_type type_device = {"cl_device_id", OPENCL_SHAPE_HANDLE, sizeof(void *), OPENCL_SINGLE, NULL};
static const opencl_type type_context = {"cl_context", OPENCL_SHAPE_HANDLE, sizeof(void *), OPENCL_SINGLE, NULL};
static const opencl_type type_command_queue = {
	"cl_command_queue", OPENCL_SHAPE_HANDLE, sizeof(void *), OPENCL_SINGLE, NULL};
static const opencl_type type_mem = {"cl_mem", OPENCL_SHAPE_HANDLE, sizeof(void *), OPENCL_SINGLE, NULL};
static const opencl_type type_program = {"cl_program", OPENCL_SHAPE_HANDLE, sizeof(void *), OPENCL_SINGLE, NULL};
static const opencl_type type_device_list = {"cl_device_id[]", OPENCL_SHAPE_HANDLE, sizeof(void *), OPENCL_LIST, NULL};
static const opencl_type type_uuid = {"cl_uchar[CL_UUID_SIZE]", OPENCL_SHAPE_UUID, 16, OPENCL_SINGLE, NULL};
static const opencl_type type_luid = {"cl_uchar[CL_LUID_SIZE]", OPENCL_SHAPE_LUID, 8, OPENCL_SINGLE, NULL};
static const opencl_type type_name_version_list = {
	"cl_name_version[]", OPENCL_SHAPE_NAME_VERSION, 68, OPENCL_LIST, NULL};
static const opencl_type type_pci_bus_info = {
	"cl_device_pci_bus_info_khr", OPENCL_SHAPE_PCI_BUS_INFO, 16, OPENCL_SINGLE, NULL};
static const opencl_type type_topology_amd = {
	"cl_device_topology_amd", OPENCL_SHAPE_TOPOLOGY_AMD, 24, OPENCL_SINGLE, NULL};
static const opencl_type type_dot_product_acceleration = {
	"cl_device_integer_dot_product_acceleration_properties", OPENCL_SHAPE_DOT_PRODUCT, 24, OPENCL_SINGLE, NULL};
static const opencl_type type_queue_family_list = {
	"cl_queue_family_properties_intel[]", OPENCL_SHAPE_QUEUE_FAMILY, 88, OPENCL_LIST, NULL};
static const opencl_type type_context_properties = {
	"cl_context_properties[]", OPENCL_SHAPE_SIGNED, sizeof(void *), OPENCL_LIST, NULL};
static const opencl_type type_queue_property_list = {
	"cl_queue_properties[]", OPENCL_SHAPE_UNSIGNED, 8, OPENCL_LIST, NULL};
static const opencl_type type_mem_property_list = {"cl_mem_properties[]", OPENCL_SHAPE_UNSIGNED, 8, OPENCL_LIST, NULL};
static const opencl_type type_sampler_property_list = {
	"cl_sampler_properties[]", OPENCL_SHAPE_UNSIGNED, 8, OPENCL_LIST, NULL};
static const opencl_type type_device_type = {"cl_device_type", OPENCL_SHAPE_BITS, 8, OPENCL_SINGLE, "device_type"};
static const opencl_type type_fp_config = {"cl_device_fp_config", OPENCL_SHAPE_BITS, 8, OPENCL_SINGLE, "fp_config"};
static const opencl_type type_exec_capabilities = {
	"cl_device_exec_capabilities", OPENCL_SHAPE_BITS, 8, OPENCL_SINGLE, "exec_capabilities"};
static const opencl_type type_queue_properties = {
	"cl_command_queue_properties", OPENCL_SHAPE_BITS, 8, OPENCL_SINGLE, "queue_properties"};
static const opencl_type type_affinity_domain = {
	"cl_device_affinity_domain", OPENCL_SHAPE_BITS, 8, OPENCL_SINGLE, "affinity_domain"};
static const opencl_type type_svm_capabilities = {
	"cl_device_svm_capabilities", OPENCL_SHAPE_BITS, 8, OPENCL_SINGLE, "svm_capabilities"};
static const opencl_type type_atomic_capabilities = {
	"cl_device_atomic_capabilities", OPENCL_SHAPE_BITS, 8, OPENCL_SINGLE, "atomic_capabilities"};
static const opencl_type type_enqueue_capabilities = {
	"cl_device_device_enqueue_capabilities", OPENCL_SHAPE_BITS, 8, OPENCL_SINGLE, "enqueue_capabilities"};
static const opencl_type type_dot_product_capabilities = {
	"cl_device_integer_dot_product_capabilities", OPENCL_SHAPE_BITS, 8, OPENCL_SINGLE, "dot_product_capabilities"};
static const opencl_type type_kernel_clock = {
	"cl_device_kernel_clock_capabilities_khr", OPENCL_SHAPE_BITS, 8, OPENCL_SINGLE, "kernel_clock"};
static const opencl_type type_svm_types = {"cl_svm_capabilities_khr[]", OPENCL_SHAPE_BITS, 8, OPENCL_LIST, "svm_types"};
static const opencl_type type_command_buffer = {
	"cl_device_command_buffer_capabilities_khr", OPENCL_SHAPE_BITS, 8, OPENCL_SINGLE, "command_buffer"};
static const opencl_type type_platform_command_buffer = {
	"cl_platform_command_buffer_capabilities_khr", OPENCL_SHAPE_BITS, 8, OPENCL_SINGLE, "platform_command_buffer"};
static const opencl_type type_mutable_dispatch = {
	"cl_mutable_dispatch_fields_khr", OPENCL_SHAPE_BITS, 8, OPENCL_SINGLE, "mutable_dispatch"};
static const opencl_type type_terminate_capability = {
	"cl_device_terminate_capability_khr", OPENCL_SHAPE_BITS, 8, OPENCL_SINGLE, "terminate_capability"};
static const opencl_type type_svm_arm = {
	"cl_device_svm_capabilities_arm", OPENCL_SHAPE_BITS, 8, OPENCL_SINGLE, "svm_arm"};
static const opencl_type type_mem_alloc_img = {
	"cl_mem_alloc_flags_img", OPENCL_SHAPE_BITS, 8, OPENCL_SINGLE, "mem_alloc_img"};
static const opencl_type type_shared_memory_intel = {
	"cl_device_unified_shared_memory_capabilities_intel", OPENCL_SHAPE_BITS, 8, OPENCL_SINGLE, "shared_memory_intel"};
static const opencl_type type_scheduling_arm = {
	"cl_device_scheduling_controls_capabilities_arm", OPENCL_SHAPE_BITS, 8, OPENCL_SINGLE, "scheduling_arm"};
static const opencl_type type_termination_arm = {
	"cl_device_controlled_termination_capabilities_arm", OPENCL_SHAPE_BITS, 8, OPENCL_SINGLE, "termination_arm"};
static const opencl_type type_scheduling_img = {
	"cl_device_scheduling_controls_capabilities_img", OPENCL_SHAPE_BITS, 8, OPENCL_SINGLE, "scheduling_img"};
static const opencl_type type_fp_atomic = {
	"cl_device_fp_atomic_capabilities_ext", OPENCL_SHAPE_BITS, 8, OPENCL_SINGLE, "fp_atomic"};
static const opencl_type type_features_intel = {
	"cl_device_feature_capabilities_intel", OPENCL_SHAPE_BITS, 8, OPENCL_SINGLE, "features_intel"};
static const opencl_type type_mem_flags = {"cl_mem_flags", OPENCL_SHAPE_BITS, 8, OPENCL_SINGLE, "mem_flags"};
static const opencl_type type_cache_type = {
	"cl_device_mem_cache_type", OPENCL_SHAPE_UNSIGNED, 4, OPENCL_SINGLE, "cache_type"};
static const opencl_type type_local_mem_type = {
	"cl_device_local_mem_type", OPENCL_SHAPE_UNSIGNED, 4, OPENCL_SINGLE, "local_mem_type"};
static const opencl_type type_partition_list = {
	"cl_device_partition_property[]", OPENCL_SHAPE_UNSIGNED, sizeof(void *), OPENCL_LIST_TO_ZERO, "partition"};
static const opencl_type type_partition_ext_list = {
	"cl_device_partition_property_ext[]", OPENCL_SHAPE_UNSIGNED, 8, OPENCL_LIST_TO_ZERO, "partition_ext"};
static const opencl_type type_affinity_ext_list = {
	"cl_device_partition_property_ext[]", OPENCL_SHAPE_UNSIGNED, 8, OPENCL_LIST_TO_ZERO, "affinity_ext"};
static const opencl_type type_semaphore_type_list = {
	"cl_semaphore_type_khr[]", OPENCL_SHAPE_UNSIGNED, 4, OPENCL_LIST, "semaphore_type"};
static const opencl_type type_semaphore_handle_list = {
	"cl_external_semaphore_handle_type_khr[]", OPENCL_SHAPE_UNSIGNED, 4, OPENCL_LIST, "semaphore_handle"};
static const opencl_type type_memory_handle_list = {
	"cl_external_memory_handle_type_khr[]", OPENCL_SHAPE_UNSIGNED, 4, OPENCL_LIST, "memory_handle"};
static const opencl_type type_me_version_intel = {
	"cl_uint", OPENCL_SHAPE_UNSIGNED, 4, OPENCL_SINGLE, "me_version_intel"};
static const opencl_type type_avc_me_version_intel = {
	"cl_uint", OPENCL_SHAPE_UNSIGNED, 4, OPENCL_SINGLE, "avc_me_version_intel"};
static const opencl_type type_mem_type = {"cl_mem_object_type", OPENCL_SHAPE_UNSIGNED, 4, OPENCL_SINGLE, "mem_type"};
static const opencl_type type_addressing_mode = {
	"cl_addressing_mode", OPENCL_SHAPE_UNSIGNED, 4, OPENCL_SINGLE, "addressing_mode"};
static const opencl_type type_filter_mode = {"cl_filter_mode", OPENCL_SHAPE_UNSIGNED, 4, OPENCL_SINGLE, "filter_mode"};
static const opencl_type type_build_status = {"cl_build_status", OPENCL_SHAPE_SIGNED, 4, OPENCL_SINGLE, "build_status"};
static const opencl_type type_binary_type = {
	"cl_program_binary_type", OPENCL_SHAPE_UNSIGNED, 4, OPENCL_SINGLE, "binary_type"};
static const opencl_type type_command_type = {
	"cl_command_type", OPENCL_SHAPE_UNSIGNED, 4, OPENCL_SINGLE, "command_type"};
static const opencl_type type_execution_status = {"cl_int", OPENCL_SHAPE_SIGNED, 4, OPENCL_SINGLE, "execution_status"};

#endif
