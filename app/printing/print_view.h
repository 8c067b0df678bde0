#pragma once

#include "editor/library/pack_files.h"

#include <QWidget>

namespace hexwright {

class PackLibrary;

// Chooses what to print and how, beside a live preview of the pages.
class PrintView : public QWidget {
    Q_OBJECT
public:
    explicit PrintView(PackLibrary& library, QWidget* parent = nullptr);

    // Makes this pack, saved or not, the one to be printed.
    void showPack(const PackFile& file);

private:
    PackFile shown_;
};

} // namespace hexwright
