#include "editor/abilities/trial_pane.h"

#include "editor/widgets/controls.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QShortcut>

namespace hexwright {

TrialPane::TrialPane(const MakeLiveBoard& makeBoard)
    : board_(makeBoard ? makeBoard() : nullptr), note_(plainLabel(Tone::Quiet)) {
    setObjectName("trial");
    try_ = pushButton("try", tr("Try"), [this] {
        if (settling_.isActive()) {
            stage(0);
        }
        if (trial_) {
            board_->play();
        }
    });
    try_->setIcon(iconOf(Icon::Run));
    try_->setToolTip(tr("Play it on this board (F5)"));
    try_->setShortcut(Qt::Key_F5);
    other_ = pushButton("otherPosition", tr("Another position"), [this] { stage(trial_ ? trial_->position + 1 : 0); });
    note_->setObjectName("note");
    note_->setAlignment(Qt::AlignTop);
    note_->setFixedHeight(fontMetrics().lineSpacing() * 2 + 2);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(rowOf({try_, nullptr, other_}));
    layout->addWidget(note_);
    if (board_ == nullptr) {
        hide();
        return;
    }
    layout->addWidget(board_, 1);
    settling_.setSingleShot(true);
    settling_.setInterval(40);
    connect(&settling_, &QTimer::timeout, this, [this] { stage(0); });
}

void TrialPane::follow(std::optional<Sketch> sketch) {
    sketch_ = std::move(sketch);
    if (board_ != nullptr) {
        settling_.start();
    }
}

void TrialPane::stage(int firstPosition) {
    settling_.stop();
    std::optional<Trial> trial = sketch_ ? tryOut(*sketch_, firstPosition) : std::nullopt;
    trial_ = trial ? std::make_shared<const Trial>(std::move(*trial)) : nullptr;
    board_->present(trial_);
    note_->setText(note());
    try_->setEnabled(trial_ != nullptr);
    other_->setEnabled(trial_ != nullptr);
}

QString TrialPane::note() const {
    if (!sketch_) {
        return {};
    }
    if (!trial_) {
        return tr("It can be tried once its problems are mended.");
    }
    if (sketch_->main().definition.manual()) {
        return tr("The players carry this out by hand, so the board cannot show it.");
    }
    switch (trial_->showing) {
    case Trial::Showing::Nothing:
        return tr("None of these positions shows it at work. Set up your own in the sandbox.");
    case Trial::Showing::Some:
        return tr("The lit cells are within its reach. This position shows only part of what it does.");
    case Trial::Showing::All: break;
    }
    return tr("The lit cells are within its reach. Your side is blue.");
}

} // namespace hexwright
