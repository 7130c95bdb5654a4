from collections import Counter

import pytest

from robot_eval.core.errors import InputError
from robot_eval.suite.items import Item
from robot_eval.suite.splits import in_split

ITEMS = [Item(question=f"Question {n}?", cluster=f"fact {n % 1000}") for n in range(3000)]


def test_whole_clusters_are_shared_out_one_one_and_three_fifths():
    splits = {(item.cluster, item.split) for item in in_split(ITEMS, None)}
    assert len(splits) == 1000
    shares = Counter(split for _, split in splits)
    assert shares == pytest.approx({"train": 200, "dev": 200, "test": 600}, abs=40)


def test_an_item_keeps_its_split_when_others_come_or_move():
    few, all_reversed = in_split(ITEMS[:100], None), in_split(ITEMS[::-1], None)
    assert few == all_reversed[::-1][:100]


@pytest.mark.parametrize("split", ["train", "dev", "test"])
def test_one_item_names_the_split_of_its_cluster(load, split):
    items = load(f"- {{question: a, cluster: c}}\n- {{question: b, cluster: c, split: {split}}}")
    assert [item.split for item in items] == [split, split]


def test_a_cluster_in_two_splits_is_refused(load):
    with pytest.raises(InputError, match=r"row 3: puts cluster 'c' in test, but .*row 2 .* in dev"):
        load("question,cluster,split\na,c,dev\nb,c,test", "suite.csv")


def test_an_empty_split_is_refused():
    with pytest.raises(InputError, match="no item in the dev split"):
        in_split([Item(question="Why?", split="test")], "dev")
