#include "app/lab/run_bar.h"

#include "app/narration/lab_text.h"
#include "editor/document/pack_changes.h"
#include "editor/files/json_text.h"
#include "editor/files/user_folders.h"
#include "editor/text/language.h"
#include "editor/widgets/basics.h"

#include <QComboBox>
#include <QDir>
#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace hexwright {
namespace {

QDir runFolder() {
    return {pathOf(UserFolder::Data) + "/lab"};
}

// The newest first.
QStringList runFiles() {
    return runFolder().entryList({"*.json"}, QDir::Files, QDir::Name | QDir::Reversed);
}

// Empty if the run measured the pack as it is now, as one of two versions too, or if it is no longer on offer.
QStringList changesSince(const PackFile& file, const std::vector<PackFile>& measured,
                         const std::vector<LabPack>& today) {
    const auto now = std::ranges::find(today, file.path, [](const LabPack& pack) { return pack.file.path; });
    const auto isToday = [&](const PackFile& one) { return one.text && *one.text == *now->file.text; };
    if (now == today.end() || !now->file.text || !file.text || std::ranges::any_of(measured, isToday)) {
        return {};
    }
    return describeChanges(readPack(*file.text, standardDefinitions()).pack, *now->file.pack);
}

} // namespace

RunBar::RunBar()
    : runs_(makeNarrowCombo("labRuns")),
      forget_(makeToolButton("labForget", Icon::Delete, [] { return tr("Forget this run"); })),
      note_(makeLabel(Tone::Quiet)) {
    note_->setObjectName("labSince");
    note_->setMinimumWidth(1);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(18, 12, 14, 0);
    grid->setSpacing(4);
    grid->addWidget(runs_, 0, 0);
    grid->addWidget(forget_, 0, 1);
    grid->addWidget(note_, 1, 0, 1, 2);
    grid->setColumnStretch(0, 1);
    note_->hide();
    hide();
    connect(runs_, &QComboBox::activated, this, &RunBar::open);
    connect(forget_, &QToolButton::clicked, this, &RunBar::forget);
}

void RunBar::refresh() {
    runs_->clear();
    runs_->setPlaceholderText(tr("Earlier runs"));
    runs_->setAccessibleName(runs_->placeholderText());
    for (const QString& name : runFiles()) {
        if (!titles_.contains(name)) {
            titles_[name] = readJson(runFolder().filePath(name))["titles"].toObject();
        }
        runs_->addItem(titles_[name].value(languageCode(currentLanguage())).toString(name), name);
    }
    runs_->setCurrentIndex(runs_->findData(shown_));
    forget_->setEnabled(runs_->currentIndex() >= 0);
    setVisible(runs_->count() > 0 || !trouble_.isEmpty());
}

void RunBar::keep(const LabRun& run) {
    QJsonObject titles;
    for (const Language language : allLanguages) {
        const LanguageScope scope(language);
        titles[languageCode(language)] = run.title();
    }
    QJsonObject json = run.toJson();
    json["titles"] = titles;
    shown_ = run.time.toUTC().toString("yyyyMMdd-HHmmss-zzz") + ".json";
    trouble_ = writeJson(runFolder().filePath(shown_), json).value_or(QString());
    for (const QString& old : runFiles().mid(mostRuns)) {
        runFolder().remove(old);
    }
    refresh();
}

void RunBar::showNone() {
    shown_.clear();
    trouble_.clear();
    refresh();
}

void RunBar::open(int index) {
    shown_ = runs_->itemData(index).toString();
    trouble_.clear();
    forget_->setEnabled(true);
    emit opened(LabRun::fromJson(readJson(runFolder().filePath(shown_))));
}

void RunBar::forget() {
    runFolder().remove(shown_);
    showNone();
    emit forgotten();
}

void RunBar::tellChanges(const std::vector<PackFile>& measured, const std::vector<LabPack>& today) {
    constexpr int mostTold = 3;
    QStringList lines;
    for (const PackFile& file : measured) {
        if (const QStringList changes = changesSince(file, measured, today); !changes.isEmpty()) {
            lines << tr("%1 has changed since this run: %2")
                             .arg(LabText::name(*file.pack), changes.mid(0, mostTold).join(' ').simplified()) +
                         (changes.size() > mostTold ? " …" : "");
        }
    }
    if (!trouble_.isEmpty()) {
        lines << tr("This run could not be kept: %1").arg(trouble_);
    }
    lines.removeDuplicates();
    note_->setText(lines.join('\n'));
    note_->setVisible(!lines.isEmpty());
}

} // namespace hexwright
