/** What a panel that opens over the table is given. */
export interface PanelProps {
  onClose(): void;
}
