#include <math.h>

#include "render/geometry.h"
#include "render/transition.h"
#include "support/boards.h"

#define WIDTH 400

typedef cairo_surface_t Picture;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Picture, cairo_surface_destroy)

static NqScene
scene_of (const char *columns)
{
  NqBoard board = nq_test_board (columns);
  NqScene scene;

  nq_scene_init (&scene, &board);
  return scene;
}

static Picture *
draw (const NqScene *scene, const NqPalette *palette)
{
  Picture *picture = cairo_image_surface_create (CAIRO_FORMAT_RGB24, WIDTH, WIDTH);
  cairo_t *cr = cairo_create (picture);

  nq_draw_scene (cr, scene, palette, WIDTH);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
  cairo_surface_flush (picture);
  return picture;
}

/* The point is in squares of a 4 by 4 board, so that (0, 0) is the middle of the first. */
static gboolean
has_color (Picture *picture, double row, double column, NqColor color)
{
  NqGeometry geometry = nq_geometry_for_width (4, FALSE, WIDTH);
  const guint32 *pixels = (const guint32 *)cairo_image_surface_get_data (picture);
  guint32 pixel = pixels[(int)nq_geometry_center (&geometry, row) * WIDTH
                         + (int)nq_geometry_center (&geometry, column)];

  return fabs ((pixel >> 16 & 0xff) - 255 * color.red) < 2
         && fabs ((pixel >> 8 & 0xff) - 255 * color.green) < 2
         && fabs ((pixel & 0xff) - 255 * color.blue) < 2;
}

static void
test_every_palette (void)
{
  NqScene scene = scene_of ("1 0 3 0");

  for (NqPaletteKind kind = NQ_PALETTE_LIGHT; kind <= NQ_PALETTE_MONOCHROME; kind++)
    {
      const NqPalette *palette = nq_palette_get (kind);
      g_autoptr (Picture) picture = draw (&scene, palette);

      g_assert_true (has_color (picture, 0.1, 0, palette->ink));
      g_assert_true (has_color (picture, 3, 0, palette->dark_square));
      g_assert_true (has_color (picture, 3, 1, palette->light_square));
      g_assert_true (has_color (picture, 1, 1, palette->conflict));     /* the line */
      g_assert_true (has_color (picture, 2, 2.455, palette->conflict)); /* a ring */
    }
}

static void
test_overlays (void)
{
  const NqPalette *palette = nq_palette_get (NQ_PALETTE_LIGHT);
  NqScene scene = scene_of ("2 4 0 0");
  g_autoptr (Picture) picture = NULL;

  scene.show_attacks = TRUE;
  nq_board_set (&scene.locked, (NqSquare){ 0, 1 }, TRUE);
  picture = draw (&scene, palette);
  g_assert_true (has_color (picture, 0.1, 1, palette->ink));
  g_assert_true (has_color (picture, 1.1, 3, palette->ivory));
  g_assert_true (has_color (picture, 2.3, 0, palette->light_square));
  g_assert_false (has_color (picture, 0.3, 0, palette->light_square));
}

static void
test_points_map_to_squares (void)
{
  for (int size = 1; size <= NQ_MAX_SIZE; size++)
    {
      NqGeometry geometry = nq_geometry_for_width (size, size % 2, 333);
      NqSquare found;

      g_assert_cmpfloat (nq_geometry_edge (&geometry, size), <, 333);
      g_assert_false (nq_geometry_square_at (&geometry, 0, 100, &found));
      g_assert_true (nq_geometry_square_at (&geometry, nq_geometry_center (&geometry, size - 1),
                                            nq_geometry_center (&geometry, 0), &found));
      g_assert_true (nq_square_equal (found, (NqSquare){ 0, size - 1 }));
    }
}

static void
test_queens_slide_and_fade (void)
{
  NqScene before = scene_of ("1 3 0 2");
  NqScene after = scene_of ("3 3 4 0");
  NqSprite halfway[NQ_MAX_SPRITES];
  NqTransition transition;

  nq_transition_plan (&transition, &before, &after);
  nq_transition_get_sprites (&transition, 0.5, halfway);
  g_assert_cmpint (transition.count, ==, 3);
  g_assert_cmpfloat (halfway[0].column, ==, 1);
  g_assert_cmpfloat (halfway[0].opacity, ==, 1);
  g_assert_cmpfloat (halfway[1].opacity, ==, 0.5);
  g_assert_cmpfloat (halfway[2].opacity, ==, 0.5);

  after = scene_of ("1 3 0 2 4");
  nq_transition_plan (&transition, &before, &after);
  g_assert_cmpint (transition.count, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/draw/every-palette", test_every_palette);
  g_test_add_func ("/draw/overlays", test_overlays);
  g_test_add_func ("/draw/points-map-to-squares", test_points_map_to_squares);
  g_test_add_func ("/draw/queens-slide-and-fade", test_queens_slide_and_fade);
  return g_test_run ();
}
