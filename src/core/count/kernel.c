#include "core/count/kernel.h"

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

gboolean
nq_kernel_is_available (NqKernel kernel)
{
  return kernel == NQ_KERNEL_PORTABLE;
}

NqKernel
nq_kernel_best (void)
{
  NqKernel kernel = NQ_KERNEL_COUNT - 1;

  while (!nq_kernel_is_available (kernel))
    kernel--;
  return kernel;
}
