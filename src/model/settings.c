#include "config.h"

#include "model/settings.h"

#include "jobs/startup.h"

static GSettings *
open_settings (void)
{
  g_autofree char *folder = nq_find_uninstalled ("data");
  g_autoptr (GSettingsSchemaSource) source = NULL;
  g_autoptr (GSettingsSchema) schema = NULL;

  if (folder != NULL)
    source = g_settings_schema_source_new_from_directory (folder, NULL, FALSE, NULL);
  if (source == NULL)
    return g_settings_new (NQ_APPLICATION_ID);
  schema = g_settings_schema_source_lookup (source, NQ_APPLICATION_ID, FALSE);
  return g_settings_new_full (schema, NULL, NULL);
}

GSettings *
nq_settings_get (void)
{
  static GSettings *settings;

  if (settings == NULL)
    settings = open_settings ();
  return settings;
}

NqNotation
nq_settings_get_notation (void)
{
  g_autofree char *name = g_settings_get_string (nq_settings_get (), "notation");

  return g_str_equal (name, "chess") ? NQ_NOTATION_CHESS : NQ_NOTATION_NUMBERS;
}
