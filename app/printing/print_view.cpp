#include "app/printing/print_view.h"

namespace hexwright {

PrintView::PrintView(PackLibrary&, QWidget* parent) : QWidget(parent) {}

void PrintView::showPack(const PackFile& file) {
    shown_ = file;
}

} // namespace hexwright
