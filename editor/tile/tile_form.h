#pragma once

#include "editor/forms/bound_form.h"
#include "editor/forms/workbench.h"

namespace hexwright {

// The values of the tile that is shown. A change goes to every selected tile.
class TileForm : public BoundForm {
    Q_OBJECT
public:
    explicit TileForm(const Workbench& bench);

private:
    [[nodiscard]] const Tile& tile() const;
    [[nodiscard]] Get<bool> when(const std::function<bool(const Tile&)>& test) const;
    QSpinBox* tileNumber(int Tile::*value, int least, int most, const QString& title);
    QWidget* initiativeField();
    QWidget* replacesField();
    void addIdentity();
    void addFaces();
    void addValues();
    void addAbilities();
    void addEffects(const QString& key, const QString& heading, Effects Tile::*effects);
    void addExtras();

    Workbench bench_;
};

} // namespace hexwright
