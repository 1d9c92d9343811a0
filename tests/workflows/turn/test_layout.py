"""What import-linter's contracts can't say of the features' folders."""

import grimp

FEATURES = "workflows.features"


def feature_of(module):
    return ".".join(module.split(".")[:3])


def test_a_feature_is_reached_only_through_its_init():
    graph = grimp.build_graph("bot", "workflows", cache_dir=None)
    inner = [each for each in graph.find_descendants(FEATURES) if each != feature_of(each)]
    assert inner
    assert not [
        f"{importer} imports {module}"
        for module in inner
        for importer in graph.find_modules_that_directly_import(module)
        if feature_of(importer) != feature_of(module)
    ]
