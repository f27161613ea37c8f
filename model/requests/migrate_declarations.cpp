#include "model/authoring/mentions.h"
#include "model/authoring/rename.h"
#include "model/contract/variables.h"
#include "model/requests/migrator.h"
#include "model/review/moving_off.h"
#include "model/review/sunset.h"

namespace mw::requests {
namespace {

QString nameWithin(const Target& target) {
    return target.text().mid(target.contract->id.size() + 1);
}

class DeclarationMigrator {
public:
    DeclarationMigrator(const Move& move, const MeshFile& file, Migration& migration)
        : move_(move), file_(file), migration_(migration) {}

    Content run() {
        for (const Mention& mention : mentionsIn(move_.mesh, file_))
            if (mention.target.contract == &move_.from)
                follow(mention);
        if (file_.product)
            for (const InputPort* port : lineage::portsOf(*file_.product))
                if (move_.mesh.followedBy(*port) == &move_.from)
                    movePort(*port);
        if (file_.contract && readsIt_)
            checkThatItFollows();
        yaml::Editor editor(file_.document);
        editor.setTexts(texts_);
        if (const InputPort* other = otherPortChangedIn(editor.root())) {
            leave(
                other->node,
                Tr::tr(
                    "This subscription shares text with the one to %1 through an anchor, so the file was not edited. Write that text out, and migrate again.")
                    .arg(move_.from.id));
            return std::nullopt;
        }
        std::ranges::move(done_, std::back_inserter(migration_.done));
        if (editor.bytes() == file_.document.bytes())
            return std::nullopt;
        return editor.bytes();
    }

private:
    bool isOtherContract() const { return move_.from.id != move_.to.id; }
    /// As opposed to a column of it that another contract has taken over.
    bool movesWhole() const {
        return isOtherContract() ? review::deprecationAt({&move_.from}).has_value()
                                 : lineOf(move_.from) != lineOf(move_.to);
    }

    /// An alias follows its anchor, and a version or a field means something else in another subscription.
    const InputPort* otherPortChangedIn(yaml::Node edited) const {
        for (const InputPort* port : file_.product ? lineage::portsOf(*file_.product) : std::vector<const InputPort*>())
            if (move_.mesh.followedBy(*port) != &move_.from &&
                edited.at(port->node.pointer()).value() != port->node.value())
                return port;
        return nullptr;
    }

    void leave(yaml::Node at, const QString& text) { migration_.left.push_back({placeOf(file_.path, at), text}); }

    void set(yaml::Node at, const QString& pointer, const QString& value, const QString& words) {
        if (!file_.asset()->isNative())
            return leave(at, Tr::tr("This file is in an older format, and is not edited. To do: %1").arg(words));
        texts_[pointer] = value;
        done_.push_back({placeOf(file_.path, at), words});
    }

    /// In the manner in which the old one is written.
    QString referenceTo(const Target& now, const Mention& mention) const {
        const QString& written = mention.reference;
        if (file_.product)
            return nameWithin(now);
        if (written.contains('#'))
            return (move_.to.file == move_.from.file ? written.section('#', 0, 0) : move_.to.file) + '#' +
                   pointerByNames(now);
        const QString old = nameWithin(mention.target);
        if (!isOtherContract() && now.object && written.endsWith(old))
            return written.chopped(old.size()) + nameWithin(now);
        return now.text();
    }

    /// An old name that still works as the element's id is replaced all the same.
    bool staysRight(const Mention& mention, const Target& now) const {
        if (!now.object)
            return true;
        const auto lastName = [](const Target& target) {
            return target.property ? target.property->name : target.object->name;
        };
        const bool namesOld = lastName(now) != lastName(mention.target) && !mention.reference.contains('/') &&
                              mention.reference.endsWith(lastName(mention.target));
        return !namesOld && resolveAgainst(move_.to, mention.reference) == now;
    }

    void follow(const Mention& mention) {
        const std::optional<Successor> successor = move_.successorOf(mention.target);
        readsIt_ = true;
        if (!successor) {
            if (movesWhole() || !isOtherContract())
                leave(mention.text, move_.whyStuck(mention.target));
            return;
        }
        const Target& now = successor->target;
        const bool namesFile = mention.reference.contains('#') && move_.to.file != move_.from.file;
        if (!isOtherContract() && !namesFile && staysRight(mention, now))
            return;
        if (isOtherContract() && !movesWhole()) {
            if (!replacementOf(move_.mesh, mention.target))
                return;
            if (file_.product)
                return leave(mention.text, Tr::tr("%1 is in another contract. Subscribe to that.").arg(now.text()));
        }
        rewrite(mention, referenceTo(now, mention), successor->isGuess);
    }

    void rewrite(const Mention& mention, const QString& fresh, bool isGuess) {
        if (fresh == mention.reference)
            return;
        const QString pointer = mention.text.pointer();
        // Each goes by what was written, since one's new name may be another's old one.
        const QStringList written = mention.text.text().split(',');
        QStringList references = texts_.contains(pointer) ? texts_.at(pointer).split(',') : written;
        for (qsizetype i = 0; i < written.size(); ++i)
            if (written[i].trimmed() == mention.reference)
                references[i] = QString(written[i]).replace(mention.reference, fresh);
        const QString words =
            isGuess ? Tr::tr("%1 becomes %2, which only stands in its place. Check that it means the same.")
                    : Tr::tr("%1 becomes %2.");
        set(mention.text, pointer, references.join(','), words.arg(mention.reference, fresh));
        const yaml::Node logic = mention.text.parent().parent()["transformLogic"];
        if (mention.target.property && review::mentionsAny(logic.text(), {mention.target.property->name}))
            leave(logic, Tr::tr("Its formula still names %1.").arg(mention.target.property->name));
    }

    void movePort(const InputPort& port) {
        if (!movesWhole())
            return;
        const QString pointer = port.node.pointer();
        const QString words = Tr::tr("It subscribes to %1 %2.").arg(move_.to.id, move_.to.versionText);
        if (isOtherContract())
            set(port.node, pointer + (port.node["contractId"] ? "/contractId" : "/id"), move_.to.id, words);
        if (port.version != move_.to.versionText)
            set(port.node, pointer + "/version", keepingVariable(port.node["version"].text(), move_.to.versionText),
                words);
    }

    /// A contract's sources name no version; its product's port does.
    void checkThatItFollows() {
        if (isOtherContract() || move_.to.file == move_.from.file)
            return;
        const Product* product = move_.mesh.publisherOf(*file_.contract);
        if (!product || std::ranges::count(lineage::portsOf(*product), move_.to.id, &InputPort::contractId) == 0)
            leave(
                file_.contract->node["id"],
                Tr::tr(
                    "Its sources follow the old version for as long as that has them. Subscribe its product to %1 %2.")
                    .arg(move_.to.id, move_.to.versionText));
    }

    const Move& move_;
    const MeshFile& file_;
    Migration& migration_;
    yaml::Editor::Texts texts_;
    std::vector<MigrationNote> done_;
    bool readsIt_ = false;
};

} // namespace

Content migrateDeclarations(const Move& move, const MeshFile& file, Migration& migration) {
    return DeclarationMigrator(move, file, migration).run();
}

} // namespace mw::requests
