"""The review pages: requests in, calls to the services beside this package out."""
