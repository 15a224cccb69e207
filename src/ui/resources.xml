<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/nqueens">
    <file preprocess="xml-stripblanks">check/check-page.ui</file>
    <file preprocess="xml-stripblanks">check/check-panel.ui</file>
    <file preprocess="xml-stripblanks">check/finding-list.ui</file>
    <file preprocess="xml-stripblanks">check/finding-row.ui</file>
    <file preprocess="xml-stripblanks">check/reading-dialog.ui</file>
    <file preprocess="xml-stripblanks">export/output-dialog.ui</file>
    <file preprocess="xml-stripblanks">export/picture-dialog.ui</file>
    <file preprocess="xml-stripblanks">export/preview.ui</file>
    <file preprocess="xml-stripblanks">export/sheets-dialog.ui</file>
    <file preprocess="xml-stripblanks">export/text-dialog.ui</file>
    <file preprocess="xml-stripblanks">play/play-page.ui</file>
    <file preprocess="xml-stripblanks">play/play-panel.ui</file>
    <file preprocess="xml-stripblanks">preferences.ui</file>
    <file preprocess="xml-stripblanks">progress-row.ui</file>
    <file preprocess="xml-stripblanks">solutions/solution-view.ui</file>
    <file preprocess="xml-stripblanks">solutions/solutions-page.ui</file>
    <file preprocess="xml-stripblanks">solutions/solutions-panel.ui</file>
    <file preprocess="xml-stripblanks">solutions/variant-strip.ui</file>
    <file preprocess="xml-stripblanks">watch/watch-controls.ui</file>
    <file preprocess="xml-stripblanks">watch/watch-page.ui</file>
    <file preprocess="xml-stripblanks">watch/watch-panel.ui</file>
    <file preprocess="xml-stripblanks">window.ui</file>
    <file alias="css/check.css">check/check.css</file>
    <file alias="css/export.css">export/export.css</file>
    <file alias="css/solutions.css">solutions/solutions.css</file>
    <file alias="css/watch.css">watch/watch.css</file>
    <file alias="css/window.css">window.css</file>
    <file alias="icons/scalable/actions/nq-check-symbolic.svg">icons/nq-check-symbolic.svg</file>
    <file alias="icons/scalable/actions/nq-play-symbolic.svg">icons/nq-play-symbolic.svg</file>
    <file alias="icons/scalable/actions/nq-solutions-symbolic.svg">icons/nq-solutions-symbolic.svg</file>
    <file alias="icons/scalable/actions/nq-watch-symbolic.svg">icons/nq-watch-symbolic.svg</file>
    <file alias="icons/scalable/apps/org.nqueens.NQueens.svg">../../data/icons/nqueens.svg</file>
  </gresource>
</gresources>
