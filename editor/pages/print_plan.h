#pragma once

#include "editor/pages/page.h"

namespace hexwright {

// A job, laid out. The preview, the files and the printer all paint these same pages.
struct PrintPlan {
    SharedJob job;
    std::vector<Page> pages;
    QString refusal; // why there are no pages
    QStringList warnings;

    // One unit of the painter is a millimetre.
    void paint(QPainter& painter, const Press& press, std::size_t page) const;
};

PrintPlan planPrint(const PrintJob& job);

// Why the job's tiles do not fit its paper; empty if they do.
QString paperRefusal(const PrintOptions& options);

// A sentence for each picture that is missing, refused or too coarse for the job's tile size, and for each text with
// letters that no font has. Unless it is `thorough`, it knows of damage only in pictures that have been drawn.
QStringList artWarnings(const PrintJob& job, bool thorough = true);

} // namespace hexwright
