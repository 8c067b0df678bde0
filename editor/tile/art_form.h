#pragma once

#include "editor/document/pack_pictures.h"
#include "editor/forms/bound_form.h"
#include "editor/forms/workbench.h"

namespace hexwright {

// The rows that choose, move, zoom and turn one picture. `change` makes an edit of it.
using ChangePicture = std::function<void(const PackDocument::Step&, const std::function<void(Picture&)>&)>;
void addPictureRows(BoundForm& form, const QString& key, const Workbench& bench, const BoundForm::Get<Picture>& get,
                    const ChangePicture& change);

// The picture and the emblem of the selected tiles.
class ArtForm : public BoundForm {
    Q_OBJECT
public:
    explicit ArtForm(const Workbench& bench);

private:
    Workbench bench_;
};

} // namespace hexwright
