// Lays a graph out with Graphviz, which may exit, crash or take minutes, in a process that can be ended.
//
// In:  version, boxes, arrows, care (0 to 2), the gap between boxes; then "width height group" a box (-1 is no group);
// then "from to" an arrow. Out: "x y" of each box's centre; then for each arrow the number of its spline's points, and
// the points. Only numbers pass, as Graphviz would interpret a user's text.

#include <gvc.h>

#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>

namespace {

void set(void* object, std::string name, std::string value) {
    std::string none;
    agsafeset(object, name.data(), value.data(), none.data());
}

} // namespace

int main() {
    int version = 0;
    size_t boxCount = 0;
    size_t arrowCount = 0;
    int care = 0;
    double gap = 0;
    if (!(std::cin >> version >> boxCount >> arrowCount >> care >> gap) || version != 1) {
        std::cerr << "meshwright-layout is started by Meshwright, and is of no use alone.\n";
        return 2;
    }
    GVC_t* context = gvContext();
    Agraph_t* graph = agopen(std::string("g").data(), Agdirected, nullptr);
    set(graph, "rankdir", "LR");
    set(graph, "newrank", "true");
    set(graph, "ranksep", "0.85");
    set(graph, "nodesep", std::to_string(gap / 72));
    set(graph, "splines", care > 1 ? "true" : "none");
    if (care < 2) {
        set(graph, "nslimit", care > 0 ? "2" : "0.3");
        set(graph, "mclimit", care > 0 ? "0.3" : "0.05");
    }

    std::vector<Agnode_t*> boxes;
    for (size_t i = 0; i < boxCount; ++i) {
        double width = 0;
        double height = 0;
        int group = -1;
        std::cin >> width >> height >> group;
        Agraph_t* parent = group < 0 ? graph : agsubg(graph, ("cluster" + std::to_string(group)).data(), 1);
        if (group >= 0)
            set(parent, "margin", "24");
        boxes.push_back(agnode(parent, std::to_string(i).data(), 1));
        set(boxes.back(), "shape", "box");
        set(boxes.back(), "label", "");
        set(boxes.back(), "fixedsize", "true");
        set(boxes.back(), "width", std::to_string(width / 72));
        set(boxes.back(), "height", std::to_string(height / 72));
    }
    std::vector<Agedge_t*> arrows;
    for (size_t i = 0; i < arrowCount; ++i) {
        size_t from = 0;
        size_t to = 0;
        if (!(std::cin >> from >> to) || from >= boxCount || to >= boxCount)
            return 2;
        arrows.push_back(agedge(graph, boxes[from], boxes[to], nullptr, 1));
        set(arrows.back(), "arrowhead", "none");
    }
    if (gvLayout(context, graph, "dot") != 0)
        return 1;

    for (Agnode_t* box : boxes)
        std::cout << ND_coord(box).x << ' ' << -ND_coord(box).y << '\n';
    for (Agedge_t* arrow : arrows) {
        const bezier* curve = ED_spl(arrow) && ED_spl(arrow)->size == 1 ? ED_spl(arrow)->list : nullptr;
        const size_t count = curve ? size_t(curve->size) : 0;
        std::cout << count;
        for (size_t i = 0; i < count; ++i)
            std::cout << ' ' << curve->list[i].x << ' ' << -curve->list[i].y;
        std::cout << '\n';
    }
    // Tearing the graph down would only take time, and the process ends here.
    std::cout.flush();
    std::_Exit(0);
}
