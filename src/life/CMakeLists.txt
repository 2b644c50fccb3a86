vida_library(life PUBLIC vida::base)
file(GLOB rule_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/rules/*.rule)
vida_embed(vida_life ruleFiles "" ${rule_files})
