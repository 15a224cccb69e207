#include "core/count/kernel.h"

#include "core/count/steps.h"

static const char *const names[NQ_KERNEL_COUNT] = { "portable", "avx2", "avx512" };

const char *
nq_kernel_get_name (NqKernel kernel)
{
  return names[kernel];
}

gboolean
nq_kernel_parse (const char *name, NqKernel *kernel)
{
  for (int i = 0; i < NQ_KERNEL_COUNT; i++)
    if (g_str_equal (name, names[i]))
      {
        *kernel = (NqKernel)i;
        return TRUE;
      }
  return FALSE;
}

#ifdef __x86_64__

/* These checks mirror the flags in meson.build, and cover the system's support as well. */
static gboolean
has_avx2 (void)
{
  return __builtin_cpu_supports ("avx2") && __builtin_cpu_supports ("bmi")
         && __builtin_cpu_supports ("bmi2") && __builtin_cpu_supports ("popcnt");
}

static gboolean
has_avx512 (void)
{
  return has_avx2 () && __builtin_cpu_supports ("avx512f") && __builtin_cpu_supports ("avx512bw")
         && __builtin_cpu_supports ("avx512dq") && __builtin_cpu_supports ("avx512vbmi2")
         && __builtin_cpu_supports ("avx512vpopcntdq");
}

#endif

static const struct
{
  const NqSteps *(*get_steps) (void); /* NULL if the kernel is not built */
  gboolean (*can_run) (void);         /* NULL if it always can */
} builds[NQ_KERNEL_COUNT] = {
  [NQ_KERNEL_PORTABLE] = { nq_portable_get_steps, NULL },
#ifdef __x86_64__
  [NQ_KERNEL_AVX2] = { nq_avx2_get_steps, has_avx2 },
  [NQ_KERNEL_AVX512] = { nq_avx512_get_steps, has_avx512 },
#endif
};

gboolean
nq_kernel_is_available (NqKernel kernel)
{
  return builds[kernel].get_steps != NULL
         && (builds[kernel].can_run == NULL || builds[kernel].can_run ());
}

const NqSteps *
nq_kernel_get_steps (NqKernel kernel)
{
  g_assert (nq_kernel_is_available (kernel));
  return builds[kernel].get_steps ();
}

NqKernel
nq_kernel_best (void)
{
  NqKernel kernel = NQ_KERNEL_COUNT - 1;

  while (!nq_kernel_is_available (kernel))
    kernel--;
  return kernel;
}
