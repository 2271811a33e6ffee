"""The editor plugin with which artists make the campaign's content. Builds leave it out."""
