#include "core/trace/tree.h"

#include <string.h>

#include "core/problem.h"

/* More siblings than this have to move closer together. */
#define ROOMY_SIBLINGS 12

static NqTreeNode *
get_node (GArray *nodes, int index)
{
  return &g_array_index (nodes, NqTreeNode, index);
}

static int
add_child (GArray *nodes, int parent, NqSquare square)
{
  NqTreeNode node = { .path = get_node (nodes, parent)->path, .square = square, .parent = parent };

  node.path.columns[node.path.length++] = square.column;
  g_array_append_val (nodes, node);
  return (int)nodes->len - 1;
}

static gboolean
is_reached (const NqTreeNode *node, const NqStep *step)
{
  return nq_goal_is_reached (&(NqGoal){ .kind = NQ_GOAL_NODE, .path = node->path }, step);
}

static gboolean
is_on_path (const NqTreeNode *node, const NqStep *step)
{
  return node->path.length <= nq_step_get_depth (step)
         && memcmp (node->path.columns, step->path.columns, node->path.length) == 0;
}

static NqNodeState
state_at (const NqTreeNode *node, const NqWalk *walk, NqNodeState once_finished)
{
  if (!is_reached (node, &walk->step))
    return NQ_NODE_AHEAD;
  if (!is_on_path (node, &walk->step))
    return once_finished;
  if (walk->step.kind == NQ_STEP_SOLUTION && node->path.length == walk->levels)
    return NQ_NODE_SOLUTION;
  return NQ_NODE_ON_PATH;
}

/* Gives each leaf a slot of its own, and centres each parent over its leaves. Positions are in
 * slots. The whole search is run, so that no node moves as the tree grows. */
static int
add_whole_tree (GArray *nodes, const NqWalk *walk)
{
  g_autofree NqWalk *scout = g_new (NqWalk, 1);
  int open = 0;
  int slots = 0;

  nq_walk_init (scout, NQ_METHOD_STACK, &walk->given, &walk->blocked);
  while (nq_walk_advance (scout))
    if (scout->step.kind == NQ_STEP_PLACE)
      {
        open = add_child (nodes, open, nq_walk_get_subject (scout));
        get_node (nodes, open)->x = slots;
      }
    else if (scout->step.kind == NQ_STEP_BACKTRACK)
      {
        NqTreeNode *node = get_node (nodes, open);
        gboolean is_leaf = open == (int)nodes->len - 1;
        NqNodeState leaf = node->path.length == walk->levels ? NQ_NODE_SOLUTION : NQ_NODE_DEAD_END;

        slots += is_leaf;
        node->room = slots - node->x;
        node->x += node->room / 2;
        node->state = state_at (node, walk, is_leaf ? leaf : NQ_NODE_EXPLORED);
        open = node->parent;
      }
  return MAX (slots, 1);
}

/* Nodes are in the order of the search, so those that it has never reached come last. */
static void
drop_unseen_nodes (GArray *nodes, const NqStep *furthest)
{
  while (!is_reached (get_node (nodes, (int)nodes->len - 1), furthest))
    g_array_set_size (nodes, nodes->len - 1);
}

/* Adds one level's safe squares, side by side under their parent. Returns the one on the path. */
static int
add_siblings (GArray *nodes, int parent, const NqWalk *walk, int level, NqMask safe)
{
  int count = nq_mask_count (safe);
  double room = (double)walk->given.size / MAX (count, MIN (walk->given.size, ROOMY_SIBLINGS));
  double centre = parent == 0 ? walk->given.size / 2.0 : get_node (nodes, parent)->x;
  double left = MAX (MIN (centre - count * room / 2, walk->given.size - count * room), 0);
  int on_path = -1;

  for (; safe != 0; safe &= safe - 1)
    {
      int column = nq_mask_first (safe);
      int index = add_child (nodes, parent, (NqSquare){ walk->rows[level], column });
      NqTreeNode *node = get_node (nodes, index);
      gboolean fruitful = (walk->step.fruitful[level] & nq_mask_bit (column)) != 0;

      node->x = left + room / 2;
      node->room = room;
      left += room;
      node->state = state_at (node, walk, fruitful ? NQ_NODE_SOLUTION : NQ_NODE_DEAD_END);
      if (is_on_path (node, &walk->step))
        on_path = index;
    }
  return on_path;
}

static int
add_path (GArray *nodes, const NqWalk *walk)
{
  NqProblem problem = nq_problem_from_board (&walk->given);
  int levels =
      walk->hopeless ? 0 : CLAMP (walk->step.path.length, MIN (1, walk->levels), walk->levels);
  int parent = 0;

  for (int level = 0; level < levels; level++)
    {
      int row = walk->rows[level];

      parent = add_siblings (nodes, parent, walk, level,
                             problem.allowed[row] & ~walk->blocked.rows[row]);
      if (parent < 0)
        break;
      nq_problem_place (&problem, get_node (nodes, parent)->square);
    }
  return walk->given.size;
}

NqTree *
nq_tree_new (const NqTrace *trace)
{
  const NqWalk *walk = nq_trace_get_walk (trace);
  NqTree *tree = g_new0 (NqTree, 1);
  GArray *nodes = g_array_new (FALSE, FALSE, sizeof (NqTreeNode));
  NqTreeNode root = { .parent = -1 };
  int slots;

  root.state = state_at (&root, walk, NQ_NODE_EXPLORED);
  g_array_append_val (nodes, root);
  tree->size = walk->given.size;
  tree->levels = walk->levels;
  memcpy (tree->rows, walk->rows, sizeof tree->rows);
  if (tree->size <= NQ_WHOLE_TREE_MAX_SIZE)
    {
      slots = add_whole_tree (nodes, walk);
      drop_unseen_nodes (nodes, nq_trace_get_furthest (trace));
    }
  else
    slots = add_path (nodes, walk);

  tree->count = (int)nodes->len;
  tree->nodes = (NqTreeNode *)g_array_free (nodes, FALSE);
  for (int i = 0; i < tree->count; i++)
    {
      NqTreeNode *node = &tree->nodes[i];

      node->x = i == 0 ? 0.5 : node->x / slots;
      node->room = i == 0 ? 1 : node->room / slots;
      node->on_path = is_on_path (node, &walk->step);
      if (node->on_path)
        tree->current = i;
    }
  return tree;
}

void
nq_tree_free (NqTree *tree)
{
  g_free (tree->nodes);
  g_free (tree);
}

static int
find_child (const NqTree *tree, int node)
{
  int child = node;

  for (int i = node + 1; i < tree->count; i++)
    if (tree->nodes[i].parent == node && (child == node || tree->nodes[i].on_path))
      child = i;
  return child;
}

static int
find_on_level (const NqTree *tree, int node, int direction)
{
  for (int i = node + direction; i >= 0 && i < tree->count; i += direction)
    if (tree->nodes[i].path.length == tree->nodes[node].path.length)
      return i;
  return node;
}

int
nq_tree_move (const NqTree *tree, int node, NqTreeMove move)
{
  switch (move)
    {
    case NQ_TREE_UP:
      return MAX (tree->nodes[node].parent, 0);
    case NQ_TREE_DOWN:
      return find_child (tree, node);
    default:
      return find_on_level (tree, node, move == NQ_TREE_LEFT ? -1 : 1);
    }
}
