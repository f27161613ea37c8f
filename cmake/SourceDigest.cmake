# Writes OUTPUT, which defines mw::cache::sourceDigest() for the model under ROOT as compiled by BUILT_WITH.
file(GLOB_RECURSE files ${ROOT}/model/*.cpp ${ROOT}/model/*.h ${ROOT}/translations/*.ts)
set(all "${BUILT_WITH}")
foreach(file IN LISTS files)
    file(SHA256 ${file} one)
    string(APPEND all ${one})
endforeach()
string(SHA256 digest "${all}")
file(WRITE ${OUTPUT} "namespace mw::cache {\nconst char* sourceDigest() { return \"${digest}\"; }\n}\n")
