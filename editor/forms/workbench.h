#pragma once

#include "editor/art/tile_painter.h"
#include "editor/document/pack_document.h"
#include "editor/forms/live_board.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/pack_icons.h"
#include "editor/widgets/painted_icon.h"

class QBoxLayout;
class QMimeData;

namespace hexwright {

class PackLibrary;

// What the editor's widgets work on and with. The first three outlive them.
struct Workbench {
    PackDocument& document;
    PackLibrary& library;
    const TilePainter& painter;
    MakeLiveBoard makeBoard; // without it, the composer shows none

    [[nodiscard]] const Pack& pack() const { return document.pack(); }
    [[nodiscard]] QString folder() const;
    [[nodiscard]] PackArt art() const { return {pack(), folder()}; }

    // Calls `refresh` after each edit and each change of selection, for as long as `widget` lives.
    void follow(QWidget* widget, const std::function<void()>& refresh) const;

    // These copy a picture beside the pack, tell the user of any trouble, and give its path there; empty if none came.
    [[nodiscard]] std::string choosePicture(QWidget* parent) const;
    [[nodiscard]] std::string takePicture(const QMimeData& data) const;
    void setPicture(const std::string& file) const;
};

// The pictures among dropped or pasted files.
QStringList pictureFilesIn(const QMimeData& data);
bool holdsPicture(const QMimeData& data);

} // namespace hexwright
