/* The base of the widgets that show a diagram of the search. It sizes the diagram by the widget's
 * font, and follows the palette. */
#pragma once

#include <gtk/gtk.h>

#include "render/trace/diagram.h"

#define NQ_TYPE_DIAGRAM_VIEW (nq_diagram_view_get_type ())
G_DECLARE_DERIVABLE_TYPE (NqDiagramView, nq_diagram_view, NQ, DIAGRAM_VIEW, GtkWidget)

struct _NqDiagramViewClass
{
  GtkWidgetClass parent_class;

  double (*get_height) (NqDiagramView *self, const NqDiagram *diagram);
  void (*draw) (NqDiagramView *self, const NqDiagram *diagram, cairo_t *cr);
};

/* At the size that the widget has now. */
NqDiagram nq_diagram_view_get_diagram (NqDiagramView *self);

/* Call it when what is shown has changed. */
void nq_diagram_view_refresh (NqDiagramView *self);
