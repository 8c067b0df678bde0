#include "app/reference/rules_browser.h"

#include "app/reference/diagrams.h"
#include "editor/widgets/basics.h"
#include "editor/widgets/searching.h"
#include "editor/widgets/theme.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QTextBrowser>

namespace hexwright {
namespace {

Language theOtherLanguage() {
    return currentLanguage() == Language::Polish ? Language::English : Language::Polish;
}

QString paragraphAt(const QString& id, int index, Language language) {
    const RuleSection* section = ruleSection(id, language);
    return section != nullptr ? section->paragraphs.value(index) : QString();
}

} // namespace

RulesBrowser::RulesBrowser(Size size)
    : size_(size), search_(new QLineEdit), picker_(new QComboBox(this)), contents_(new QListWidget(this)),
      page_(new QTextBrowser) {
    search_->setObjectName("ruleSearch");
    search_->setClearButtonEnabled(true);
    contents_->setObjectName("ruleContents");
    page_->setObjectName("rulePage");
    page_->setFrameShape(QFrame::NoFrame);
    page_->setOpenLinks(false);
    page_->setFocusPolicy(Qt::TabFocus);
    page_->document()->setDocumentMargin(size == Size::Wide ? 24 : 8);
    picker_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    picker_->setMaxVisibleItems(24);
    picker_->setVisible(size == Size::Narrow);
    contents_->setVisible(size == Size::Wide);
    auto* finder = new QVBoxLayout;
    finder->addWidget(search_);
    auto* layout = new QBoxLayout(size == Size::Wide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom, this);
    layout->setContentsMargins(size == Size::Wide ? QMargins(12, 12, 12, 12) : QMargins(0, 4, 0, 0));
    layout->addLayout(finder);
    layout->addWidget(page_, 1);
    if (size == Size::Wide) {
        auto* both = new QCheckBox;
        both->setObjectName("sideBySide");
        onLanguage(both, [both] { both->setText(tr("Polish and English side by side")); });
        connect(both, &QCheckBox::toggled, this, &RulesBrowser::setBilingual);
        contents_->setFrameShape(QFrame::NoFrame);

        contents_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        contents_->setFixedWidth(290);
        search_->setFixedWidth(290);
        page_->setFont(scaledFont(font(), 1.1));
        finder->addWidget(contents_, 1);
        finder->addWidget(both);
    } else {
        finder->addWidget(picker_);
    }
    connect(search_, &QLineEdit::textChanged, this, &RulesBrowser::compose);
    connect(page_, &QTextBrowser::anchorClicked, this, [this](const QUrl& url) { showRule(url.fragment()); });
    connect(picker_, &QComboBox::activated, this, [this] { showRule(picker_->currentData().toString()); });
    connect(contents_, &QListWidget::currentRowChanged, this,
            [this](int row) { showRule(row < 0 ? QString() : contents_->item(row)->data(Qt::UserRole).toString()); });
    onLanguage(this, [this] { listSections(); });
}

void RulesBrowser::listSections() {
    const QSignalBlocker quiet(contents_);
    search_->setPlaceholderText(tr("Search the rules"));
    search_->setAccessibleName(tr("Search the rules"));
    page_->setAccessibleName(tr("Rules"));
    picker_->setAccessibleName(tr("Contents"));
    contents_->setAccessibleName(tr("Contents"));
    picker_->clear();
    contents_->clear();
    QString chapter;
    for (const RuleSection& section : ruleSections(currentLanguage())) {
        if (std::exchange(chapter, section.chapter) != section.chapter) {
            auto* heading = new QListWidgetItem(chapter, contents_);
            heading->setFlags(Qt::ItemIsEnabled);
            heading->setSizeHint({0, fontMetrics().height() + 12});
            heading->setFont(scaledFont(font(), 1.1, QFont::Bold));
        }
        picker_->addItem(section.id + "  " + section.title, section.id);
        auto* entry = new QListWidgetItem("   " + section.id + "  " + section.title, contents_);
        entry->setData(Qt::UserRole, section.id);
        entry->setSizeHint({0, fontMetrics().height() + 6});
    }
    compose();
}

void RulesBrowser::showRule(const QString& id) {
    if (ruleSection(id.section('.', 0, 0), currentLanguage()) != nullptr) {
        const QSignalBlocker quiet(search_);
        search_->clear();
        section_ = id.section('.', 0, 0);
        marked_ = id;
        compose();
    }
}

void RulesBrowser::setBilingual(bool on) {
    if (std::exchange(bilingual_, on) != on) {
        compose();
    }
}

void RulesBrowser::showEvent(QShowEvent* /*event*/) {
    if (page_->document()->isEmpty()) {
        compose();
    }
}

void RulesBrowser::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        compose();
    }
}

QString RulesBrowser::row(const std::function<QString()>& cell) const {
    QStringList cells{cell()};
    if (bilingual_) {
        const LanguageScope other(theOtherLanguage());
        cells << cell();
    }
    const QString opening = size_ == Size::Wide && bilingual_ ? "<td width='50%'>" : "<td>";
    return "<tr>" + opening + cells.join(size_ == Size::Wide ? "</td>" + opening : "</td></tr><tr>" + opening) +
           "</td></tr>";
}

QString RulesBrowser::paragraphHtml(const QString& id, const QString& markdown) const {
    static const QRegularExpression bold(R"(\*\*(.+?)\*\*)");
    static const QRegularExpression italic(R"([*`](.+?)[*`])");
    static const QRegularExpression number(R"(^([0-9]+)\. )");
    static const QRegularExpression reference(R"(\b([A-Z]{1,2}[0-9]+(\.[0-9]+)?)\b)");
    static const QRegularExpression ruling("((?:Ruling|Rozstrzygnięcie):)");
    static const QRegularExpression unconfirmed(R"(\b([Uu]nconfirmed|[Nn]iepotwierdzone|Stand-in|Zastępczo)\b)");
    const auto tag = [&](const QColor& color) {
        return "<span style='font-weight:600;color:" + color.name() +
               ";background:" + mixed(palette().base().color(), color, 0.18).name() + "'>&nbsp;\\1&nbsp;</span>";
    };
    QString html = markdown.toHtmlEscaped();
    html.replace(reference, "<a href='#\\1'>\\1</a>").replace(bold, "<b>\\1</b>").replace(italic, "<i>\\1</i>");
    html.replace(ruling, tag(palette().link().color())).replace(unconfirmed, tag(dangerColor(palette())));
    const bool isMarked = marked_ == id + "." + number.match(markdown).captured(1);
    html.replace(number, "<a name='" + id + ".\\1'></a><span style='font-weight:600;color:" +
                             palette().placeholderText().color().name() + "'>" + id + ".\\1</span>&nbsp; ");
    return isMarked ? "<div style='background:" + palette().midlight().color().name() + "'>" + html + "</div>" : html;
}

// With `words`, only the paragraphs that have them all, in either language.
QString RulesBrowser::sectionHtml(const QString& id, const QStringList& words) {
    QString rows;
    const RuleSection* section = ruleSection(id, currentLanguage());
    for (int i = 0; section != nullptr && i < section->paragraphs.size(); ++i) {
        const auto matches = [&](Language language) {
            const RuleSection* version = ruleSection(id, language);
            const QString text =
                version == nullptr
                    ? QString()
                    : searchable(id + "." + version->paragraphs.value(i) + " " + version->title).remove('*');
            return std::ranges::all_of(words, [&](const QString& word) { return text.contains(word); });
        };
        if (words.isEmpty() || std::ranges::any_of(allLanguages, matches)) {
            rows += row([&] { return paragraphHtml(id, paragraphAt(id, i, currentLanguage())); });
        }
    }
    if (rows.isEmpty()) {
        return rows;
    }
    if (words.isEmpty() && diagramIds().contains(id)) {
        const int width = size_ == Size::Wide ? 400 : 220;
        rows += row([&] {
            const auto diagram = diagramFor(id, palette(), qRound(width * devicePixelRatioF()));
            const QString name = "diagram:" + id + languageCode(currentLanguage());
            if (!diagram) {
                return QString();
            }
            page_->document()->addResource(QTextDocument::ImageResource, QUrl(name), diagram->picture);
            return QString("<p align='center'><img src='%1' width='%2'><br><i>%3</i></p>")
                .arg(name, QString::number(width), diagram->caption.toHtmlEscaped());
        });
    }
    return row([&] {
               return "<h3><a name='" + id + "'></a><a style='text-decoration:none' href='#" + id + "'>" + id + " " +
                      ruleTitle(id).toHtmlEscaped() + "</a></h3>";
           }) +
           rows;
}

void RulesBrowser::compose() {
    page_->document()->clear();
    if (!isVisible()) {
        return;
    }
    const QStringList words = searchable(search_->text()).split(' ', Qt::SkipEmptyParts);
    const bool searching = words.join("").size() >= 2;
    const QString chapter = ruleSection(section_, currentLanguage())->chapter;
    QString rows;
    for (const RuleSection& section : ruleSections(currentLanguage())) {
        const bool inView = section.id == section_ || (size_ == Size::Wide && section.chapter == chapter);
        rows += searching ? sectionHtml(section.id, words) : inView ? sectionHtml(section.id, {}) : QString();
    }
    page_->setHtml(rows.isEmpty() ? tr("No rule has those words.")
                                  : "<table width='100%' cellpadding='" + QString(size_ == Size::Wide ? "7" : "3") +
                                        "'>" + rows + "</table>");
    page_->scrollToAnchor(searching ? QString() : marked_);
    const QSignalBlocker quiet(contents_);
    picker_->setCurrentIndex(picker_->findData(section_));
    for (int i = 0; i < contents_->count(); ++i) {
        if (contents_->item(i)->data(Qt::UserRole) == section_) {
            contents_->setCurrentRow(i);
        }
    }
}

} // namespace hexwright
