"""A chapter's table, as a reader's notebook gets it."""

import pandas as pd


class Table(pd.DataFrame):
    """A DataFrame that shows every row and word, and no row numbers. What is made from it is a plain DataFrame."""

    def _repr_html_(self) -> str:
        return self.to_html(index=not isinstance(self.index, pd.RangeIndex), na_rep="", border=0)
