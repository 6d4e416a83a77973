from randolph_sim.engine.graph import UNREACHED, Graph, distances, in_one_piece, route, search

# A square 0-1-3-2, a tail 3-4, and 5 alone
LINKS = [[2, 1], [0, 3], [0, 3], [1, 2, 4], [3], []]


def test_distances_count_from_the_nearest_start_and_go_round_closed_places():
    assert distances(LINKS, [0]) == [0, 1, 1, 2, 3, UNREACHED]
    assert distances(LINKS, [0, 4], far=-1) == [0, 1, 1, 1, 0, -1]
    assert distances(LINKS, [1], closed=[3, 1], far=-1) == [1, 0, 2, -1, -1, -1]


def test_a_search_follows_the_order_of_the_links():
    before = search(LINKS, [0])
    assert list(before) == [0, 2, 1, 3, 4]
    assert [route(before, end) for end in (4, 0, 5)] == [[0, 2, 3, 4], [0], []]


def test_a_graph_keeps_neighbours_in_order_however_they_were_linked():
    graph = Graph(["a", "b", "c"])
    graph.link(2, 1)
    graph.link(1, 0)
    assert graph.beside == [[1], [0, 2], [1]]


def test_squares_that_touch_by_a_corner_are_not_one_piece():
    assert in_one_piece([(0, 0), (1, 1), (1, 0)])
    assert not in_one_piece([(0, 0), (1, 1)])
