#include "render/trace/map-diagram.h"
#include "render/trace/stack-diagram.h"
#include "render/trace/step-scene.h"
#include "render/trace/tree-diagram.h"
#include "support/boards.h"

static NqTrace *
trace_at (NqMethod method, int size, guint64 index)
{
  NqBoard empty = nq_board_empty (size);
  NqTrace *trace = nq_trace_new (method, &empty, NULL);

  nq_trace_seek (trace, index);
  return trace;
}

static NqDiagram
diagram_of_width (double width)
{
  return (NqDiagram){ width, 0, 14, NQ_NOTATION_NUMBERS, nq_palette_get (NQ_PALETTE_LIGHT) };
}

static void
test_scene (void)
{
  g_autoptr (NqTrace) trace = trace_at (NQ_METHOD_STACK, 4, 12);
  NqBoard queens = nq_test_board ("1 3 0 0");
  NqScene scene;

  nq_scene_init_step (&scene, nq_trace_get_walk (trace));
  g_assert_true (nq_board_equal (&scene.queens, &queens));
  g_assert_true (scene.has_ray);
  g_assert_true (nq_square_equal (scene.ray_from, (NqSquare){ 1, 2 }));
  g_assert_true (nq_square_equal (scene.ray_to, (NqSquare){ 2, 1 }));
  g_assert_cmphex (scene.marks.rows[1], ==, 0x3);
  g_assert_cmphex (scene.marks.rows[2], ==, 0x1);

  nq_trace_seek (trace, 17);
  nq_scene_init_step (&scene, nq_trace_get_walk (trace));
  g_assert_false (scene.has_ray);
  g_assert_cmphex (scene.queens.rows[1], ==, 0);
  g_assert_cmphex (scene.ghosts.rows[1], ==, 0x4);
  g_assert_cmphex (scene.marks.rows[2], ==, 0xf);

  nq_trace_seek (trace, 57);
  nq_scene_init_step (&scene, nq_trace_get_walk (trace));
  g_assert_cmpint (nq_board_count (&scene.queens), ==, 4);
  g_assert_cmpint (nq_board_count (&scene.marks), ==, 0);
}

/* Asserts that something was drawn, all of it inside the diagram. Takes `cr`. */
static void
assert_drawn_inside (cairo_t *cr, const NqDiagram *diagram)
{
  double x, y, width, height;

  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_recording_surface_ink_extents (cairo_get_target (cr), &x, &y, &width, &height);
  g_assert_cmpfloat (width * height, >, 0);
  g_assert_cmpfloat (MIN (x, y), >=, -1);
  g_assert_cmpfloat (x + width, <=, diagram->width + 1);
  g_assert_cmpfloat (y + height, <=, diagram->height + 2);
  cairo_destroy (cr);
}

static cairo_t *
start_recording (void)
{
  cairo_surface_t *surface = cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, NULL);
  cairo_t *cr = cairo_create (surface);

  cairo_surface_destroy (surface);
  return cr;
}

static void
check_diagrams (int size, guint64 index, double width)
{
  g_autoptr (NqTrace) trace = trace_at (NQ_METHOD_STACK, size, index);
  g_autoptr (NqTree) tree = nq_tree_new (trace);
  NqDiagram diagram = diagram_of_width (width);
  cairo_t *cr = start_recording ();

  diagram.height = nq_stack_diagram_height (&diagram, size);
  nq_stack_diagram_draw (&diagram, cr, nq_trace_get_walk (trace));
  assert_drawn_inside (cr, &diagram);

  nq_trace_set_method (trace, NQ_METHOD_ATTACK_MAP);
  cr = start_recording ();
  diagram.height = nq_map_diagram_height (&diagram, size);
  nq_map_diagram_draw (&diagram, cr, nq_trace_get_walk (trace));
  assert_drawn_inside (cr, &diagram);

  cr = start_recording ();
  diagram.height = nq_tree_diagram_height (&diagram, tree);
  nq_tree_diagram_draw (&diagram, cr, tree, -1);
  assert_drawn_inside (cr, &diagram);
}

static void
test_nothing_is_clipped (void)
{
  static const int sizes[] = { 1, 4, 6, 8, 9, 17, 32 };
  static const guint64 steps[] = { 0, 12, 57, 1858, 100000 };

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    for (gsize j = 0; j < G_N_ELEMENTS (steps); j++)
      check_diagrams (sizes[i], steps[j], j % 2 == 0 ? 600 : 360);
}

static void
test_every_node_can_be_picked (void)
{
  static const int sizes[] = { 6, 32 };

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      g_autoptr (NqTrace) trace = trace_at (NQ_METHOD_STACK, sizes[i], 5000);
      g_autoptr (NqTree) tree = nq_tree_new (trace);
      NqDiagram diagram = diagram_of_width (330);

      for (int node = 0; node < tree->count; node++)
        {
          NqCircle circle = nq_tree_diagram_locate (&diagram, tree, node);

          g_assert_cmpint (nq_tree_diagram_pick (&diagram, tree, circle.x + 1, circle.y + 3), ==,
                           node);
        }
      g_assert_cmpint (nq_tree_diagram_pick (&diagram, tree, 0, 0), ==, -1);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/render/trace/scene", test_scene);
  g_test_add_func ("/render/trace/nothing-is-clipped", test_nothing_is_clipped);
  g_test_add_func ("/render/trace/every-node-can-be-picked", test_every_node_can_be_picked);
  return g_test_run ();
}
