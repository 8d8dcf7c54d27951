"""What a sheet would come to: receipts, forecasts and warnings."""
