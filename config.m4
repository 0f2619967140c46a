PHP_ARG_ENABLE([opencl],
  [whether to enable OpenCL support],
  [AS_HELP_STRING([--enable-opencl], [Enable OpenCL support])],
  [yes])

if test "$PHP_OPENCL" != "no"; then
  dnl The loader and NVML are opened at run time, so neither they nor their headers are needed here.
  AC_CHECK_FUNC([dlopen], [], [PHP_ADD_LIBRARY([dl], [1], [OPENCL_SHARED_LIBADD])])
  AC_CHECK_FUNC([pthread_sigmask], [], [PHP_ADD_LIBRARY([pthread], [1], [OPENCL_SHARED_LIBADD])])
  PHP_SUBST([OPENCL_SHARED_LIBADD])

  opencl_root=PHP_EXT_SRCDIR([opencl])
  opencl_sources=$(cd "$opencl_root" && echo *.c $(find src/ -name '*.c' | sort))
  opencl_folders=$(cd "$opencl_root" && find src/ -type d ! -name .libs)

  PHP_NEW_EXTENSION([opencl], [$opencl_sources], [$ext_shared], [],
    [-std=gnu11 -D_GNU_SOURCE -fvisibility=hidden -DZEND_ENABLE_STATIC_TSRMLS_CACHE=1])
  for opencl_folder in $opencl_folders; do
    PHP_ADD_BUILD_DIR([$ext_builddir/$opencl_folder], [1])
  done

  dnl Or make would download a parser to regenerate opencl_arginfo.h whenever a checkout leaves the stub newer.
  if test "$ext_shared" = "yes"; then
    PHP=true
    PHP_SUBST([PHP])
  fi
fi
