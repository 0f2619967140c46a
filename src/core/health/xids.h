/* What NVIDIA's error codes mean, and how grave each is. */
#ifndef OPENCL_XIDS_H
#define OPENCL_XIDS_H

typedef enum {
	OPENCL_XID_PROGRAM, /* a program's own fault */
	OPENCL_XID_WARNING, /* contained, or unknown */
	OPENCL_XID_CRITICAL, /* the card needs a reset or service */
} opencl_xid_gravity;

typedef struct {
	opencl_xid_gravity gravity;
	const char *step; /* what to do next, in whole sentences */
	const char *meaning; /* a clause */
	unsigned char codes[24]; /* they end at a 0 */
} opencl_xid_entry;

/* Never NULL. */
const opencl_xid_entry *opencl_look_up_xid(double code);

#endif
