#include "model/code/jinja/render.h"

#include "model/code/jinja/dbt_functions.h"
#include "model/code/jinja/expression.h"
#include "model/sql/script.h"
#include "model/sql/tokens.h"

#include <QSet>

namespace mw::jinja {
namespace {

using Kind = Value::Kind;

/// Leads pass after pass through a template, until every way at every fork has been taken.
class Forks {
public:
    /// Calls `take` with the way for this pass.
    void explore(const void* place, size_t ways, const std::function<void(size_t)>& take) {
        const size_t way = std::min(progress_.value(place), ways - 1);
        const int before = pending_;
        take(way);
        if (pending_ != before) {
            held_.insert(place);
        } else if (way + 1 < ways) {
            advanced_.insert(place);
            ++pending_;
        }
    }

    /// False when the last pass has left nothing.
    bool startNextPass() {
        for (const void* place : std::as_const(advanced_.subtract(held_)))
            ++progress_[place];
        advanced_.clear();
        held_.clear();
        return std::exchange(pending_, 0) > 0;
    }

private:
    QHash<const void*, size_t> progress_;
    QSet<const void*> advanced_, held_;
    int pending_ = 0;
};

class Renderer : Host {
public:
    Renderer(const Surroundings& surroundings, const QString& self)
        : surroundings_(surroundings), self_(self), functions_(surroundings, result_) {}

    Rendering run(const Nodes& nodes) {
        constexpr int mostPasses = 64;
        addMacros(nodes, ownMacros_);
        QSet<QString> seen;
        int passes = 0;
        do {
            if (++passes > mostPasses)
                throw sql::TooComplex();
            frames_.assign(1, {});
            renderAll(nodes);
            code::Text& output = frames_.front().output;
            if (!seen.contains(output.string())) {
                seen.insert(output.string());
                result_.variants.push_back(std::move(output));
            }
        } while (forks_.startNextPass());
        return std::move(result_);
    }

private:
    /// The template itself, or one call of a macro.
    struct Frame {
        QHash<QString, Value> variables;
        code::Text output;
        std::optional<Value> returned;
    };
    Frame& frame() { return frames_.back(); }

    void spend(qsizetype work) override {
        if ((workLeft_ -= work) < 0)
            throw sql::TooComplex();
    }

    Value lookUp(const QString& name) override {
        if (const auto found = frame().variables.constFind(name); found != frame().variables.cend())
            return *found;
        if (name == "this" && !self_.isEmpty())
            return Value::ofTable(code::quoted(code::handleOf(code::Handle::Model, {self_})));
        return name == "execute" ? Value::ofNumber(1) : Value{.path = name};
    }

    void update(const QString& name, const Value& value) override { frame().variables.insert(name, value); }

    bool takesFirstWay(const void* place) override {
        bool isFirst = true;
        forks_.explore(place, 2, [&](size_t way) { isFirst = way == 0; });
        return isFirst;
    }

    Value call(const QString& path, const Arguments& arguments) override {
        constexpr size_t deepestCall = 12;
        if (path == "return") {
            frame().returned = arguments.find(0) ? *arguments.find(0) : Value::none();
            return Value::ofText({});
        }
        const QString name = path.startsWith(surroundings_.project + u'.') ? path.section(u'.', 1) : path;
        const Node* macro = ownMacros_.value(name, surroundings_.macros.value(name));
        const bool isDbtsOwn = name == "ref" || name == "source";
        if (macro && !isDbtsOwn && frames_.size() < deepestCall)
            return callMacro(*macro, arguments);
        return functions_.call(path, arguments, line_);
    }

    Value callMacro(const Node& macro, const Arguments& given) {
        Cancel::current().check();
        frames_.emplace_back();
        const QStringView signature = QStringView(macro.source).mid(macro.source.indexOf(u'(') + 1);
        const Arguments declared = evaluateArguments(signature, *this);
        size_t position = 0;
        const auto bind = [&](const QString& name, const Value& fallback) {
            const Value* value = given.find(position++, name);
            update(name, value ? *value : fallback);
        };
        for (const Value& parameter : declared.positional)
            bind(parameter.path, {});
        for (const auto& [name, fallback] : declared.named)
            bind(name, fallback);
        renderAll(macro.body);
        Value result = frame().returned.value_or(Value::ofText(frame().output.string()));
        frames_.pop_back();
        return result;
    }

    void renderAll(const Nodes& nodes) {
        if (++depth_ > sql::deepestNesting)
            throw sql::TooComplex();
        for (const Node& node : nodes) {
            if (frame().returned)
                break;
            // What a macro gives stands on the line that calls it.
            if (frames_.size() == 1)
                line_ = node.line;
            spend(20 + node.text.string().size());
            if (node.kind == Node::Kind::Text)
                frame().output << node.text;
            else if (node.kind == Node::Kind::Output)
                write(evaluate(node.source, *this).output(), node.line);
            else
                renderTag(node);
        }
        --depth_;
    }

    void write(const QString& text, int line) { frame().output.appendAt(text, line); }

    void renderTag(const Node& node) {
        static const QStringList silent{"macro", "test", "docs", "materialization", "comment"};
        static const QStringList liquidValues{"parameter", "date_start", "date_end"};
        if (node.tag == "if" || node.tag == "unless")
            renderBranches(node);
        else if (node.tag == "for")
            renderLoop(node);
        else if (node.tag == "set")
            assign(node);
        else if (node.tag == "do")
            evaluate(node.source, *this);
        else if (node.tag == "call")
            functions_.call({}, {{captured(node.body)}}, line_);
        else if (liquidValues.contains(node.tag))
            write(sql::hole, node.line);
        else if (!silent.contains(node.tag))
            renderAll(node.body);
    }

    void renderBranches(const Node& node) {
        std::vector<const Node*> possible;
        for (size_t i = 0; i <= node.alternatives.size(); ++i) {
            const Node& branch = i == 0 ? node : node.alternatives[i - 1];
            const std::optional<bool> holds = branch.tag == "else"     ? true
                                              : branch.tag == "unless" ? std::nullopt
                                                                       : evaluate(branch.source, *this).truth();
            if (holds != false)
                possible.push_back(&branch);
            if (holds == true)
                break;
        }
        if (!possible.empty())
            forks_.explore(&node, possible.size(), [&](size_t way) { renderAll(possible[way]->body); });
    }

    void bindNames(const QString& names, const Value& value) {
        const QStringList all = QString(names).remove(u'(').remove(u')').split(u',');
        for (qsizetype i = 0; i < all.size(); ++i)
            update(all[i].trimmed(), all.size() == 1 ? value : value.at(Value::ofNumber(double(i))));
    }

    /// Over what is not known, or may be longer in another run, it goes once with an item that is not known.
    void renderLoop(const Node& node) {
        static const QRegularExpression in(R"(\sin\b)");
        const qsizetype split = node.source.indexOf(in);
        const Value list = evaluate(QStringView(node.source).mid(split < 0 ? 0 : split + 3), *this);
        Values items = list.elements();
        if (!list.items || (items.empty() && list.varies))
            items = {Value::unknownFrom({list})};
        const Value outerLoop = lookUp("loop");
        for (size_t i = 0; i < items.size(); ++i) {
            items[i].varies = items[i].varies || list.varies;
            bindNames(node.source.left(std::max<qsizetype>(split, 0)), items[i]);
            update("loop", loopFacts(i, items.size()));
            renderAll(node.body);
        }
        update("loop", outerLoop);
        if (items.empty() && !node.alternatives.empty())
            renderAll(node.alternatives.front().body);
    }

    static Value loopFacts(size_t index, size_t length) {
        Values entries;
        for (const auto& [key, number] : {std::pair<const char*, size_t>{"index", index + 1},
                                          {"index0", index},
                                          {"first", index == 0},
                                          {"last", index + 1 == length},
                                          {"length", length}})
            entries.insert(entries.end(), {Value::ofText(key), Value::ofNumber(double(number))});
        return Value::ofItems(Kind::Dict, std::move(entries));
    }

    Value captured(const Nodes& nodes) {
        code::Text before = std::exchange(frame().output, {});
        renderAll(nodes);
        return Value::ofText(std::exchange(frame().output, std::move(before)).string());
    }

    void assign(const Node& node) {
        const qsizetype equals = node.source.indexOf(u'=');
        if (equals < 0)
            update(node.source.section(u'|', 0, 0).trimmed(), captured(node.body));
        else
            bindNames(node.source.left(equals), evaluate(QStringView(node.source).mid(equals + 1), *this));
    }

    const Surroundings& surroundings_;
    const QString& self_;
    Rendering result_;
    DbtFunctions functions_;
    Macros ownMacros_;
    Forks forks_;
    std::vector<Frame> frames_;
    qsizetype workLeft_ = 40'000'000;
    int depth_ = 0;
    int line_ = 0;
};

} // namespace

void Rendering::addTo(code::Unit& unit) const {
    for (const code::Text& variant : variants)
        unit.sql.addStatement(variant);
    unit.sideSql.addStatement(sideSql);
    unit.wholeReads.insert(unit.wholeReads.end(), wholeReads.begin(), wholeReads.end());
}

Rendering render(const Nodes& nodes, const Surroundings& surroundings, const QString& self) {
    return Renderer(surroundings, self).run(nodes);
}

std::vector<code::Text> variantsOf(const code::Text& text, const Surroundings& surroundings) {
    return hasTags(text.string()) ? render(parse(text), surroundings).variants : std::vector{text};
}

} // namespace mw::jinja
