#include "app/learn/learn_view.h"

#include "app/reference/rules_browser.h"
#include "app/table/game_table.h"
#include "engine/game_io/action_text.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QPushButton>
#include <QSettings>
#include <QStackedWidget>

namespace hexwright {
namespace {

bool isFinished(const Lesson& lesson) {
    return QSettings().value("lessons/" + lesson.id).toBool();
}

} // namespace

// Built when it is first needed: most runs never open this page.
void LearnView::build() {
    if (table_ != nullptr) {
        return;
    }
    Problems problems;
    lessons_ = readLessons(problems);
    table_ = new GameTable;
    tabs_ = new QButtonGroup(this);
    pages_ = new QStackedWidget;
    reference_ = new RulesBrowser(RulesBrowser::Size::Wide);
    pages_->addWidget(reference_);
    pages_->addWidget(table_);
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(10, 7, 10, 7);
    for (int i = 0; i <= std::ssize(lessons_); ++i) {
        auto* tab = new QPushButton;
        tab->setObjectName("lesson" + QString::number(i));
        tab->setCheckable(true);
        tab->setMinimumWidth(70); // a long title must not widen the window
        tab->setFocusPolicy(Qt::TabFocus);
        tabs_->addButton(tab, i);
        bar->addWidget(tab);
        bar->addSpacing(i == 0 ? 12 : 0);
    }
    bar->addStretch();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(bar);
    layout->addWidget(pages_, 1);
    tabs_->button(0)->setChecked(true);

    connect(tabs_, &QButtonGroup::idClicked, this, [this](int id) { id == 0 ? showReference() : startLesson(id - 1); });
    table_->addCommand([] { return tr("Start this lesson again"); }, {}, [this] { startLesson(lesson_); });
    onLanguage(this, [this] { labelLessons(); });
}

void LearnView::showEvent(QShowEvent* /*event*/) {
    build();
}

void LearnView::labelLessons() {
    tabs_->button(0)->setText(tr("Rules reference"));
    for (int i = 0; i < std::ssize(lessons_); ++i) {
        tabs_->button(i + 1)->setText(QString("%1. %2").arg(i + 1).arg(localized(lessons_[i].title)));
        tabs_->button(i + 1)->setIcon(iconOf(isFinished(lessons_[i]) ? Icon::Confirm : Icon::Run));
        tabs_->button(i + 1)->setToolTip(localized(lessons_[i].about));
    }
}

void LearnView::showReference(const QString& rule) {
    build();
    tabs_->button(0)->setChecked(true);
    pages_->setCurrentIndex(0);
    reference_->showRule(rule);
}

void LearnView::startNextLesson() {
    build();
    startLesson(
        static_cast<int>((std::ranges::find_if_not(lessons_, isFinished) - lessons_.begin()) % std::ssize(lessons_)));
}

void LearnView::startLesson(int index) {
    build();
    lesson_ = index;
    tabs_->button(index + 1)->setChecked(true);
    pages_->setCurrentWidget(table_);
    table_->setGame(lessons_[index].record, {});
    connect(table_->match(), &Match::advanced, this, [this] { enterStep(step_ + 1); });
    enterStep(0);
}

void LearnView::enterStep(int step) {
    const Lesson& lesson = lessons_[lesson_];
    step_ = std::min<int>(step, std::ssize(lesson.steps) - 1);
    const Lesson::Step& now = lesson.steps[step_];
    const bool last = step_ + 1 == std::ssize(lesson.steps);
    if (last) {
        QSettings().setValue("lessons/" + lesson.id, true);
        labelLessons();
    }
    Match& match = *table_->match();
    match.setScript([&match, &now](const Action& action) {
        return now.allow &&
               now.allow->match(QString::fromStdString(actionText(match.rules(), match.state(), action))).hasMatch();
    });
    const auto extras = [this, &now, last]() -> std::vector<ChoiceBar::Choice> {
        if (!last) {
            return now.allow ? std::vector<ChoiceBar::Choice>()
                             : std::vector<ChoiceBar::Choice>{{tr("Next"), [this] { enterStep(step_ + 1); }, true}};
        }
        const ChoiceBar::Choice again{tr("Once more"), [this] { startLesson(lesson_); }};
        if (lesson_ + 1 < std::ssize(lessons_)) {
            return {{tr("Next lesson"), [this] { startLesson(lesson_ + 1); }, true}, again};
        }
        return {{tr("Play a game"), [this] { emit gameRequested(); }, true}, again};
    };
    table_->sitting().setGuide(
        {.extras = extras, .prompt = [&now] { return localized(now.say); }, .pointed = now.point});
}

} // namespace hexwright
