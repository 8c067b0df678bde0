#pragma once

#include <QFormLayout>
#include <QWidget>

namespace hexwright {

// In Qt 6.4 a hidden row remembers its place, and takes away the height of the row that moves there. One that is put in
// anew has no place.
inline void showRow(QFormLayout& form, QWidget* field, bool shown) {
    int row = -1;
    QFormLayout::ItemRole role{};
    form.getWidgetPosition(field, &row, &role);
    if (!shown && form.isRowVisible(row)) {
        QWidget* label = form.labelForField(field);
        const auto [labelItem, fieldItem] = form.takeRow(row);
        delete labelItem;
        delete fieldItem;
        role == QFormLayout::SpanningRole ? form.insertRow(row, field) : form.insertRow(row, label, field);
    }
    form.setRowVisible(row, shown);
}

} // namespace hexwright
